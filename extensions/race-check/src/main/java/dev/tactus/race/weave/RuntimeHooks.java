package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.tactus.race.record.HookBodies;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Weaves the runtime's empty hooks, by which it tells of its sections. */
final class RuntimeHooks {
    static final String NAME = "dev/tactus/runtime/internal/turn/RaceHooks";

    private RuntimeHooks() {}

    /** Has a hook call the method of {@link HookBodies} that has its name. */
    static void giveBody(MethodNode hook) {
        if ((hook.access & ACC_PUBLIC) == 0) {
            return;
        }
        hook.instructions.clear();
        hook.localVariables = null;
        int local = 0;
        for (Type parameter : Type.getArgumentTypes(hook.desc)) {
            hook.visitVarInsn(parameter.getOpcode(ILOAD), local);
            local += parameter.getSize();
        }
        hook.visitMethodInsn(INVOKESTATIC, Type.getInternalName(HookBodies.class), hook.name, hook.desc, false);
        hook.visitInsn(Type.getReturnType(hook.desc).getOpcode(IRETURN));
        hook.maxStack = local + 1;
    }
}
