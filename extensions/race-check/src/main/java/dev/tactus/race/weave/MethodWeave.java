package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V1_6;

import dev.tactus.race.code.Role;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * One method while it is being woven. It gains local variables for its thread's state, its caller's line and some
 * shadows, and scratch variables beyond them.
 */
final class MethodWeave {
    private static final int EXTRA_STACK = 8;

    /** A deferred change waits for its turn, and a family that is made on first use is the same whoever asks. */
    private static final List<String> SAFE_IN_ADAPTERS = List.of("defer", "getEntitiesFor");

    final ClassWeave owner;
    final MethodNode node;

    /** What runs as the method begins, once it has its thread's state. */
    final Code prologue = new Code(this);

    /** The line of the instruction in hand. */
    int line;

    final int firstLine;

    private final AbstractInsnNode[] original;
    private final int firstLocal;
    private final ShadowVariables shadows;
    private int shadowsUsed;
    private boolean usesThread;
    private boolean usesLine;

    MethodWeave(ClassWeave owner, MethodNode node) {
        this.owner = owner;
        this.node = node;
        original = node.instructions.toArray();
        firstLocal = node.maxLocals;
        shadows = new ShadowVariables(original);
        for (int i = 0; i < original.length && line == 0; i++) {
            line = original[i] instanceof LineNumberNode number ? number.line : 0;
        }
        firstLine = line;
    }

    void weave() {
        // Marks count outside sections too, so a class that has any keeps to its woven code.
        PlainCopy plain = !owner.hasMarks && PlainCopy.suits(original) ? new PlainCopy(node) : null;
        if (isMuted()) {
            prologue.record("mute");
            always("unmute");
            new FieldAccesses(this).markSharedValues(original);
        } else if (owner.role == Role.TACTUS) {
            hideJdkCalls();
        } else if (owner.role == Role.OTHER_JDK) {
            Locks.weaveLockMethod(this);
            ConcurrentClasses.weave(this);
            ThreadLocals.weave(this);
        } else {
            ConcurrentClasses.weaveSynchronizedMap(this);
            watch();
        }
        if (usesThread) {
            new Prologue(this, firstLocal, usesLine, shadowsUsed).add(plain);
        }
        node.maxStack += EXTRA_STACK;
    }

    /** The JVM runs initialisers and loads classes under locks of its own. */
    private boolean isMuted() {
        return node.name.equals("<clinit>")
                || node.name.equals("$jacocoInit")
                || (node.name.equals("loadClass") && node.desc.equals("(Ljava/lang/String;)Ljava/lang/Class;"))
                || (owner.role == Role.TACTUS && SAFE_IN_ADAPTERS.contains(node.name));
    }

    private void hideJdkCalls() {
        for (AbstractInsnNode instruction : original) {
            if (instruction instanceof MethodInsnNode call && mayReachWatchedJdk(call)) {
                code().record("callingForTactus").before(call);
                code().loadInt(savedLine()).record("restoreLine").after(call);
            }
        }
    }

    /** A function may be a user's reference to a method of the JDK, such as {@code list::add}. */
    private static boolean mayReachWatchedJdk(MethodInsnNode call) {
        return call.owner.startsWith("java/lang/ThreadLocal")
                || (call.owner.startsWith("java/util/")
                        && !call.owner.startsWith("java/util/function/")
                        && !call.owner.startsWith("java/util/concurrent/atomic/")
                        && !call.owner.equals("java/util/concurrent/Callable")
                        && !call.owner.equals("java/util/Objects"));
    }

    private void watch() {
        FieldAccesses fields = new FieldAccesses(this);
        ArrayAccesses arrays = new ArrayAccesses(this);
        Calls calls = new Calls(this);
        BulkMethods.weaveEntry(this);
        Buffers.weaveEntry(this);
        Locks.weaveLockMethod(this);
        fields.weaveDraw();
        fields.markSharedValues(original);
        for (AbstractInsnNode instruction : original) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            }
            calls.weave(instruction);
            fields.weave(instruction, calls.isBeforeSuper());
            arrays.weave(instruction);
            Locks.weaveMonitor(this, instruction);
        }
        for (AbstractInsnNode exit : returns()) {
            if (exit.getOpcode() == ARETURN && ClassWeave.isShared(node.invisibleAnnotations)) {
                code().op(DUP).site().call("share").before(exit);
            }
            if (usesLine) {
                code().loadInt(savedLine()).record("restoreLine").before(exit);
            }
        }
        if ((node.access & ACC_SYNCHRONIZED) != 0) {
            Locks.pushMonitor(this, prologue).record("enterMonitor");
            always("exitMonitor");
        }
    }

    /** Calls the recorder however the method ends. */
    void always(String recorderMethod) {
        for (AbstractInsnNode exit : returns()) {
            code().record(recorderMethod).before(exit);
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        node.instructions.insert(start);
        Code rethrow = code().add(handler);
        if (owner.majorVersion() >= V1_6) {
            rethrow.add(new FrameNode(F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        }
        node.instructions.add(rethrow.record(recorderMethod).op(ATHROW).list);
        node.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    List<AbstractInsnNode> returns() {
        List<AbstractInsnNode> returns = new ArrayList<>();
        for (AbstractInsnNode instruction : original) {
            if (instruction.getOpcode() >= IRETURN && instruction.getOpcode() <= RETURN) {
                returns.add(instruction);
            }
        }
        return returns;
    }

    Code code() {
        return new Code(this);
    }

    boolean isStatic() {
        return (node.access & ACC_STATIC) != 0;
    }

    boolean isPublic() {
        return (node.access & ACC_PUBLIC) != 0;
    }

    int thread() {
        usesThread = true;
        return firstLocal;
    }

    int savedLine() {
        usesLine = true;
        return firstLocal + 1;
    }

    int shadow(int number) {
        return firstLocal + 2 + number;
    }

    /** The variable that may hold the shadow for this access. */
    int shadowFor(AbstractInsnNode access) {
        shadowsUsed = Math.max(shadowsUsed, shadows.indexFor(access) + 1);
        return shadow(shadows.indexFor(access));
    }

    /** The first of so many variables, which are good only until the instruction in hand has been woven. */
    int scratch(int size) {
        int first = shadow(shadows.count());
        node.maxLocals = Math.max(node.maxLocals, first + size);
        return first;
    }
}
