package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.NEW;

import dev.tactus.race.code.RootPackage;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Weaves calls: it notes the game's line before each, and the objects that they make. */
final class Calls {
    /** Methods of the JDK that return a new array, which no woven code has seen being made. */
    private static final Set<String> MAKING_ARRAYS =
            Set.of("copyOf", "copyOfRange", "getBytes", "newInstance", "split", "toCharArray");

    private final MethodWeave method;
    private boolean beforeSuper;
    private int unconstructed;
    private boolean lineIsNoted;

    Calls(MethodWeave method) {
        this.method = method;
        beforeSuper = method.node.name.equals("<init>");
    }

    /** Whether this is a constructor that has yet to call another. */
    boolean isBeforeSuper() {
        return beforeSuper;
    }

    void weave(AbstractInsnNode instruction) {
        if (instruction instanceof LabelNode) {
            lineIsNoted = false;
        } else if (instruction.getOpcode() == NEW) {
            unconstructed++;
        } else if (instruction.getOpcode() == INVOKEDYNAMIC) {
            noteLine(instruction);
        } else if (instruction instanceof MethodInsnNode call) {
            if (!touchesNothing(call)) {
                noteLine(call);
            }
            BulkMethods.weaveCall(method, call);
            Buffers.weaveCall(method, call);
            weaveNewObject(call);
        }
    }

    private static boolean touchesNothing(MethodInsnNode call) {
        return call.owner.equals("java/lang/Math")
                ? !call.name.equals("random")
                : call.name.equals("<init>")
                        && (call.owner.equals("java/lang/Object") || call.owner.equals("java/lang/Record"));
    }

    /** Once is enough for a line, since a callee puts the line back as it returns. */
    @SuppressWarnings("ReferenceEquality")
    private void noteLine(AbstractInsnNode call) {
        if (!lineIsNoted && method.owner.rootPackage != RootPackage.FOREIGN) {
            method.savedLine();
            method.code().site().record("calling").before(call);
            lineIsNoted = true;
        }
    }

    private void weaveNewObject(MethodInsnNode call) {
        if (call.name.equals("<init>")) {
            if (unconstructed > 0) {
                unconstructed--;
            } else if (beforeSuper) {
                beforeSuper = false;
                if (method.owner.hasState) {
                    method.code().loadObject(0).record("made").after(call);
                }
            }
        } else if (isNativeClone(call)) {
            method.code().op(DUP).site().record("readWhole").before(call);
            method.code().op(DUP).record("made").after(call);
        } else if (makesArray(call)) {
            method.code().op(DUP).record("made").after(call);
        }
    }

    /** Any {@code super.clone()} may be the one that reaches {@code Object}. */
    private static boolean isNativeClone(MethodInsnNode call) {
        return call.name.equals("clone")
                && call.desc.equals("()Ljava/lang/Object;")
                && (call.owner.startsWith("[") || call.getOpcode() == INVOKESPECIAL);
    }

    private static boolean makesArray(MethodInsnNode call) {
        if (call.owner.startsWith("java/util/stream/")) {
            return call.name.equals("toArray");
        }
        return call.owner.startsWith("java/")
                && MAKING_ARRAYS.contains(call.name)
                && (call.desc.contains(")[") || call.owner.equals("java/lang/reflect/Array"));
    }
}
