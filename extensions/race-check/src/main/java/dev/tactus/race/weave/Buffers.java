package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IADD;

import dev.tactus.race.code.Role;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Weaves the gets and puts of {@code java.nio}'s buffers, which reach their memory by native means. */
final class Buffers {
    private static final String READ = "readBuffer";
    private static final String WRITE = "writeBuffer";

    private Buffers() {}

    /** Every bulk transfer ends in one of three methods, whose arguments are (index, other, offset, count). */
    static void weaveEntry(MethodWeave method) {
        String name = method.node.name;
        boolean gets = name.equals("getArray");
        if (!Role.isBuffer(method.owner.node.name) || !(gets || name.equals("putArray") || name.equals("putBuffer"))) {
            return;
        }
        Code code = method.prologue;
        code.loadInt(1).loadInt(4).loadObject(0).site().record(gets ? READ : WRITE);
        if (name.equals("putBuffer")) {
            code.loadInt(3).loadInt(4).loadObject(2).site().record(READ);
        } else {
            code.loadObject(2).loadInt(3).loadInt(3).loadInt(4).op(IADD).site();
            code.record(gets ? "writeSlots" : "readSlots");
        }
    }

    /** Every single get and put has its index from one of three methods, whose last argument may be a size. */
    static void weaveCall(MethodWeave method, MethodInsnNode call) {
        boolean absolute = call.name.equals("checkIndex");
        boolean writes = method.node.name.startsWith("put");
        if (!(absolute || call.name.equals("nextGetIndex") || call.name.equals("nextPutIndex"))
                || !call.owner.equals(method.owner.node.name)
                || !Role.isBuffer(call.owner)
                || !(writes || method.node.name.startsWith("get"))) {
            return;
        }
        Code after = method.code().op(DUP);
        if (Type.getArgumentCount(call.desc) == (absolute ? 2 : 1)) {
            int size = method.scratch(1);
            method.code().op(DUP).store(Type.INT_TYPE, size).before(call);
            after.loadInt(size);
        } else {
            after.push(1);
        }
        after.loadObject(0).site().record(writes ? WRITE : READ).after(call);
    }
}
