package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LOOKUPSWITCH;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.TABLESWITCH;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the writes that only fill a cache, such as a map's view or a hash. Such a write is in a getter, which reaches
 * it only while the field is null or 0. A getter takes no arguments, so every thread would store an equal value.
 */
final class CacheFills {
    private CacheFills() {}

    /** Takes a method that has yet to be woven. */
    static List<AbstractInsnNode> in(MethodNode method) {
        List<AbstractInsnNode> fills = new ArrayList<>();
        if (method.desc.startsWith("()") && !method.desc.endsWith(")V") && method.tryCatchBlocks.isEmpty()) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof FieldInsnNode put
                        && put.getOpcode() == PUTFIELD
                        && (put.desc.length() > 1 || put.desc.equals("I"))
                        && !isReachedWhenFull(method, put)) {
                    fills.add(put);
                }
            }
        }
        return fills;
    }

    private static boolean isReachedWhenFull(MethodNode method, FieldInsnNode put) {
        Set<AbstractInsnNode> reached = new HashSet<>();
        List<AbstractInsnNode> starts = new ArrayList<>(List.of(method.instructions.getFirst()));
        while (!starts.isEmpty()) {
            AbstractInsnNode at = starts.remove(starts.size() - 1);
            while (at != null && reached.add(at)) {
                int opcode = at.getOpcode();
                if (at.equals(put) || opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
                    return true;
                }
                boolean goesOn = opcode != GOTO && opcode != ATHROW && (opcode < IRETURN || opcode > RETURN);
                if (at instanceof JumpInsnNode jump) {
                    boolean tests = testsField(jump, put);
                    if (!tests || (opcode != IFNULL && opcode != IFEQ)) {
                        starts.add(jump.label);
                    }
                    goesOn &= !tests || (opcode != IFNONNULL && opcode != IFNE);
                }
                at = goesOn ? at.getNext() : null;
            }
        }
        return false;
    }

    /** Whether the jump takes the field's value, directly or by way of a local variable. */
    private static boolean testsField(JumpInsnNode jump, FieldInsnNode field) {
        AbstractInsnNode source = before(jump);
        if (source instanceof VarInsnNode load
                && (load.getOpcode() == ALOAD || load.getOpcode() == ILOAD)
                && before(load) instanceof VarInsnNode store
                && store.var == load.var) {
            source = store;
        }
        while (source != null
                && (source.getOpcode() == ASTORE || source.getOpcode() == ISTORE || source.getOpcode() == DUP)) {
            source = before(source);
        }
        return source instanceof FieldInsnNode get && get.getOpcode() == GETFIELD && get.name.equals(field.name);
    }

    private static @Nullable AbstractInsnNode before(AbstractInsnNode instruction) {
        AbstractInsnNode previous = instruction.getPrevious();
        while (previous != null && previous.getOpcode() < 0) {
            previous = previous.getPrevious();
        }
        return previous;
    }
}
