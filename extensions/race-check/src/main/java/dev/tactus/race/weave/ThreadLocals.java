package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.DUP;

import org.objectweb.asm.tree.AbstractInsnNode;

/** Has {@code ThreadLocal} tell the recorder of its values. It keeps them as it would without the agent. */
final class ThreadLocals {
    static final String NAME = "java/lang/ThreadLocal";

    private ThreadLocals() {}

    static void weave(MethodWeave method) {
        if (!method.owner.node.name.equals(NAME)) {
            return;
        }
        if (method.node.name.equals("setInitialValue")) {
            method.prologue.record("beginInitialValue");
            method.always("endInitialValue");
        } else if (method.isPublic() && method.node.name.equals("set")) {
            method.prologue.loadObject(1).loadObject(0).record("setThreadValue");
        } else if (method.isPublic() && method.node.name.equals("get")) {
            for (AbstractInsnNode exit : method.returns()) {
                method.code().op(DUP).loadObject(0).record("gotThreadValue").before(exit);
            }
        }
    }
}
