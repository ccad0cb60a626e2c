package dev.tactus.race.weave;

import dev.tactus.race.record.Recorder;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A few instructions to insert. */
final class Code {
    private static final String RECORDER = Type.getInternalName(Recorder.class);
    private static final Map<String, String> DESCRIPTORS = new HashMap<>();

    static {
        for (Method method : Recorder.class.getDeclaredMethods()) {
            DESCRIPTORS.put(method.getName(), Type.getMethodDescriptor(method));
        }
    }

    final InsnList list = new InsnList();
    private final MethodWeave method;

    Code(MethodWeave method) {
        this.method = method;
    }

    Code add(AbstractInsnNode instruction) {
        list.add(instruction);
        return this;
    }

    Code op(int opcode) {
        return add(new InsnNode(opcode));
    }

    Code push(int value) {
        return add(value == (short) value ? new IntInsnNode(Opcodes.SIPUSH, value) : new LdcInsnNode(value));
    }

    Code load(Type type, int local) {
        return add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), local));
    }

    Code store(Type type, int local) {
        return add(new VarInsnNode(type.getOpcode(Opcodes.ISTORE), local));
    }

    Code loadInt(int local) {
        return add(new VarInsnNode(Opcodes.ILOAD, local));
    }

    Code loadObject(int local) {
        return add(new VarInsnNode(Opcodes.ALOAD, local));
    }

    /** Pushes the site of the present line. */
    Code site() {
        return push(method.owner.site(method.line, null, null));
    }

    /** Pushes the site of a field's access on the present line. */
    Code site(String owner, String field) {
        return push(method.owner.site(method.line, owner, field));
    }

    /** Calls a method of {@link Recorder} that does not take the thread's state. */
    Code call(String name) {
        return add(new MethodInsnNode(Opcodes.INVOKESTATIC, RECORDER, name, DESCRIPTORS.get(name)));
    }

    /** Calls a method of {@link Recorder}, with the thread's state after the arguments that are on the stack. */
    Code record(String name) {
        return loadObject(method.thread()).call(name);
    }

    /** The same for a method that also takes the shadow of an earlier access, and returns that of this one. */
    Code recordAccess(String name, AbstractInsnNode access) {
        int shadow = method.shadowFor(access);
        return loadObject(shadow).record(name).add(new VarInsnNode(Opcodes.ASTORE, shadow));
    }

    void before(AbstractInsnNode instruction) {
        method.node.instructions.insertBefore(instruction, list);
    }

    void after(AbstractInsnNode instruction) {
        method.node.instructions.insert(instruction, list);
    }
}
