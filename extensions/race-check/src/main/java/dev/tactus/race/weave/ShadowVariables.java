package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Gives the accesses of a method a few local variables, in which an object's shadow waits for the next access. Those
 * that seem to be of one expression, such as {@code this.heights}, share one. That is only a guess: the recorder checks
 * the shadow, and a wrong one costs a look-up.
 */
final class ShadowVariables {
    private static final int MOST = 6;

    private final Map<String, Integer> byExpression = new HashMap<>();
    private final Map<AbstractInsnNode, Integer> byAccess = new HashMap<>();

    /** Takes instructions that have yet to be woven. */
    ShadowVariables(AbstractInsnNode[] instructions) {
        String latest = "";
        // A store goes to the expression with which its statement begins.
        @Nullable String assigned = null;
        boolean inFirst = false;
        for (AbstractInsnNode instruction : instructions) {
            int opcode = instruction.getOpcode();
            boolean stores = opcode == PUTFIELD || (opcode >= IASTORE && opcode <= SASTORE);
            if (stores) {
                assign(instruction, Objects.requireNonNullElse(assigned, latest));
            } else if (opcode == GETFIELD || (opcode >= IALOAD && opcode <= SALOAD)) {
                assign(instruction, latest);
            }
            if (stores || instruction instanceof LineNumberNode || (opcode >= ISTORE && opcode < IASTORE)) {
                assigned = null;
                inFirst = false;
            } else if (opcode == ALOAD || opcode == GETSTATIC) {
                latest = instruction instanceof VarInsnNode load ? "" + load.var : ((FieldInsnNode) instruction).name;
                inFirst = assigned == null;
            } else if (instruction instanceof FieldInsnNode field && field.desc.length() > 1) {
                latest += "." + field.name;
            } else if (opcode == AALOAD) {
                latest += "[]";
            }
            assigned = inFirst ? latest : assigned;
        }
    }

    private void assign(AbstractInsnNode access, String expression) {
        byExpression.putIfAbsent(expression, byExpression.size() % MOST);
        byAccess.put(access, byExpression.get(expression));
    }

    int count() {
        return Math.min(byExpression.size(), MOST);
    }

    int indexFor(AbstractInsnNode access) {
        return Objects.requireNonNull(byAccess.get(access));
    }
}
