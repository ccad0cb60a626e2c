package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MONITOREXIT;
import static org.objectweb.asm.Opcodes.V1_5;
import static org.objectweb.asm.Opcodes.V1_7;

import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/** Weaves the taking and leaving of monitors and locks. */
final class Locks {
    private static final String PACKAGE = "java/util/concurrent/locks/";
    private static final String READ_WRITE = PACKAGE + "ReentrantReadWriteLock$";
    private static final String STAMPED = PACKAGE + "StampedLock";
    private static final Set<String> JDK_LOCKS =
            Set.of(PACKAGE + "ReentrantLock", READ_WRITE + "ReadLock", READ_WRITE + "WriteLock", STAMPED);

    private static final Set<String> TAKING = Set.of("lock", "lockInterruptibly", "tryLock");
    private static final Set<String> TAKING_STAMP = Set.of(
            "readLock", "readLockInterruptibly", "tryReadLock", "tryWriteLock", "writeLock", "writeLockInterruptibly");
    private static final Set<String> LEAVING_STAMP =
            Set.of("unlockRead", "unlockWrite", "unstampedUnlockRead", "unstampedUnlockWrite");

    private Locks() {}

    static boolean isJdkLock(String name) {
        return JDK_LOCKS.contains(name);
    }

    /** Both calls stand outside the monitor, or the JIT could not prove that it is always left, and would give up. */
    static void weaveMonitor(MethodWeave method, AbstractInsnNode instruction) {
        if (instruction.getOpcode() == MONITORENTER) {
            method.code().op(DUP).record("enterMonitor").before(instruction);
        } else if (instruction.getOpcode() == MONITOREXIT) {
            AbstractInsnNode last = instruction;
            while (last.getNext() instanceof LabelNode || last.getNext() instanceof LineNumberNode) {
                last = last.getNext();
            }
            // Without frames, there is no telling whether other code jumps to those labels.
            boolean mayBeJumpedTo = last.getNext() instanceof FrameNode || method.owner.majorVersion() < V1_7;
            method.code().record("exitMonitor").after(mayBeJumpedTo ? instruction : last);
        }
    }

    /** Pushes the monitor of a synchronized method. The oldest class files cannot load a class, so its name stands in. */
    static Code pushMonitor(MethodWeave method, Code code) {
        if (!method.isStatic()) {
            return code.loadObject(0);
        }
        String name = method.owner.node.name;
        return code.add(new LdcInsnNode(method.owner.majorVersion() < V1_5 ? name : Type.getObjectType(name)));
    }

    /** Weaves a method of a lock itself, so that it counts however it is called. */
    static void weaveLockMethod(MethodWeave method) {
        String owner = method.owner.node.name;
        String name = method.node.name;
        if (method.isStatic() || !(isJdkLock(owner) || method.owner.node.interfaces.contains(PACKAGE + "Lock"))) {
            return;
        }
        boolean stamped = owner.equals(STAMPED);
        boolean takes = (stamped ? TAKING_STAMP : TAKING).contains(name);
        if (!takes && !(stamped ? LEAVING_STAMP.contains(name) : name.equals("unlock"))) {
            return;
        }
        boolean shared = stamped ? name.startsWith("read") || name.contains("Read") : owner.endsWith("$ReadLock");
        for (AbstractInsnNode exit : method.returns()) {
            Code code = method.code();
            if (takes) {
                pushSuccess(code, exit);
            }
            code.loadObject(0);
            if (owner.startsWith(READ_WRITE)) {
                // The two halves are one lock.
                code.add(new FieldInsnNode(GETFIELD, owner, "sync", "L" + READ_WRITE + "Sync;"));
            }
            code.push(shared ? 1 : 0).record(takes ? "locked" : "unlocked").before(exit);
        }
    }

    private static void pushSuccess(Code code, AbstractInsnNode exit) {
        switch (exit.getOpcode()) {
            case IRETURN -> code.op(DUP).op(I2L);
            case LRETURN -> code.op(DUP2);
            default -> code.op(LCONST_1);
        }
    }
}
