package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP_X1;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.tactus.race.code.DeclaredField;
import dev.tactus.race.code.Role;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** Weaves the reads and writes of fields. */
final class FieldAccesses {
    private static final String RANDOM = "java/util/Random";

    private final MethodWeave method;
    private final List<AbstractInsnNode> cacheFills;

    FieldAccesses(MethodWeave method) {
        this.method = method;
        cacheFills = CacheFills.in(method.node);
    }

    void weave(AbstractInsnNode instruction, boolean beforeSuper) {
        if (!(instruction instanceof FieldInsnNode access)) {
            return;
        }
        int opcode = access.getOpcode();
        boolean isStatic = opcode == GETSTATIC || opcode == PUTSTATIC;
        if (isStatic && (method.owner.role != Role.PROGRAM || access.owner.startsWith("java/"))) {
            return;
        }
        DeclaredField known = method.owner.declared(access.owner, access.name);
        boolean constant = known != null && !known.mutable;
        // What a constant field holds still takes on the mark of its holder, and a static one is a root of searches.
        if (opcode == GETFIELD && mayHoldState(access)) {
            Code before = method.code().op(DUP);
            if (!constant) {
                site(before.op(DUP), access).recordAccess("readField", access);
            }
            before.before(access);
            site(method.code().op(DUP_X1), access).record("gotReference").after(access);
        } else if (opcode == GETSTATIC && mayHoldState(access)) {
            Code code = site(method.code(), access).record("readStatic");
            site(code.op(DUP).op(ACONST_NULL).op(SWAP), access)
                    .record("gotReference")
                    .after(access);
        } else if (!constant) {
            weaveMutable(access, beforeSuper);
        }
    }

    private void weaveMutable(FieldInsnNode access, boolean beforeSuper) {
        Code code = method.code();
        switch (access.getOpcode()) {
            case GETSTATIC -> site(code, access).record("readStatic").after(access);
            case PUTSTATIC -> site(code, access).record("writeStatic").after(access);
            case GETFIELD ->
                site(code.op(DUP), access).recordAccess("readField", access).before(access);
            default -> {
                // Until then, the object may not be passed to a method.
                if (!beforeSuper || !access.owner.equals(method.owner.node.name)) {
                    Type type = Type.getType(access.desc);
                    int value = method.scratch(2);
                    code.store(type, value).op(DUP);
                    if (cacheFills.contains(access)) {
                        site(mayHoldState(access) ? code.loadObject(value) : code.op(ACONST_NULL), access)
                                .record("fillCache");
                    } else if (mayBeLibrarysMode(access)) {
                        code.op(DUP).add(new FieldInsnNode(GETFIELD, access.owner, access.name, access.desc));
                        site(code.load(type, value), access)
                                .record(access.desc.equals("Z") ? "writeFlag" : "writeMode");
                    } else {
                        site(code, access).recordAccess("writeField", access);
                    }
                    code.load(type, value).before(access);
                }
            }
        }
    }

    private boolean mayBeLibrarysMode(FieldInsnNode access) {
        return (access.desc.equals("Z") || access.desc.startsWith("L"))
                && method.owner.role == Role.PROGRAM
                && !method.owner.rootPackage.isGame()
                && method.owner.declared(access.owner, access.name) != null;
    }

    private static Code site(Code code, FieldInsnNode access) {
        return code.site(access.owner, access.name);
    }

    private static boolean mayHoldState(FieldInsnNode access) {
        return access.desc.length() > 1 && !access.desc.equals("Ljava/lang/String;");
    }

    /** A dispatcher reads a resource once, long before any section, so a value is marked as it is stored. */
    void markSharedValues(AbstractInsnNode[] instructions) {
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof FieldInsnNode put
                    && (put.getOpcode() == PUTFIELD || put.getOpcode() == PUTSTATIC)
                    && mayHoldState(put)) {
                DeclaredField field = method.owner.declared(put.owner, put.name);
                if (field != null && field.shared) {
                    Code code = method.code().op(DUP).site();
                    (field.mutable ? code.record("shareOutsideUnits") : code.call("share")).before(put);
                }
            }
        }
    }

    /** {@code Random} keeps its seed in an atomic, and holds a spare Gaussian number back. */
    void weaveDraw() {
        String name = method.node.name;
        if (method.owner.node.name.equals(RANDOM)
                && (name.equals("next") || name.equals("nextGaussian") || name.equals("setSeed"))) {
            method.prologue.loadObject(0).site(RANDOM, "seed").record("draw");
        }
    }
}
