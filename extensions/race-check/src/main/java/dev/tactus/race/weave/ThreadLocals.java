package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.tactus.race.record.UnitLocals;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Has {@code ThreadLocal}'s {@code get}, {@code set} and {@code remove} use the values of the running unit. */
final class ThreadLocals {
    static final String NAME = "java/lang/ThreadLocal";

    private static final String LOCALS = Type.getInternalName(UnitLocals.class);
    private static final String OBJECT = "java/lang/Object";
    private static final String SET = "(L" + NAME + ";L" + OBJECT + ";)V";

    private ThreadLocals() {}

    static void weave(MethodNode method) {
        boolean sets = method.name.equals("set");
        if ((method.access & ACC_PUBLIC) == 0 || !(sets || method.name.equals("get") || method.name.equals("remove"))) {
            return;
        }
        int values = sets ? 2 : 1;
        Label ofThread = new Label();
        MethodNode code = new MethodNode();
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(INVOKESTATIC, LOCALS, "standingIn", "(L" + NAME + ";)L" + LOCALS + ";", false);
        code.visitVarInsn(ASTORE, values);
        code.visitVarInsn(ALOAD, values);
        code.visitJumpInsn(IFNULL, ofThread);
        if (method.name.equals("get")) {
            get(code);
        } else {
            pushValuesAndVariable(code, values);
            if (sets) {
                code.visitVarInsn(ALOAD, 1);
            }
            code.visitMethodInsn(INVOKEVIRTUAL, LOCALS, method.name, sets ? SET : "(L" + NAME + ";)V", false);
            code.visitInsn(RETURN);
        }
        code.visitLabel(ofThread);
        code.visitFrame(F_NEW, values, new Object[] {NAME, OBJECT}, 0, new Object[0]);
        code.visitInsn(NOP);
        method.instructions.insert(code.instructions);
        method.maxLocals = Math.max(method.maxLocals, values + 1);
        method.maxStack = Math.max(method.maxStack, 3);
    }

    /** {@code if (!values.has(this)) values.set(this, initialValue()); return values.get(this);} */
    private static void get(MethodNode code) {
        Label present = new Label();
        pushValuesAndVariable(code, 1);
        code.visitMethodInsn(INVOKEVIRTUAL, LOCALS, "has", "(L" + NAME + ";)Z", false);
        code.visitJumpInsn(IFNE, present);
        pushValuesAndVariable(code, 1);
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(INVOKEVIRTUAL, NAME, "initialValue", "()L" + OBJECT + ";", false);
        code.visitMethodInsn(INVOKEVIRTUAL, LOCALS, "set", SET, false);
        code.visitLabel(present);
        code.visitFrame(F_NEW, 2, new Object[] {NAME, LOCALS}, 0, new Object[0]);
        pushValuesAndVariable(code, 1);
        code.visitMethodInsn(INVOKEVIRTUAL, LOCALS, "get", "(L" + NAME + ";)L" + OBJECT + ";", false);
        code.visitInsn(ARETURN);
    }

    private static void pushValuesAndVariable(MethodNode code, int values) {
        code.visitVarInsn(ALOAD, values);
        code.visitVarInsn(ALOAD, 0);
    }
}
