package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;

import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Weaves the making of arrays, and the reads and writes of their slots. */
final class ArrayAccesses {
    /** What each store takes from the stack, in the order of the opcodes. */
    private static final Type[] STORED = {
        Type.INT_TYPE,
        Type.LONG_TYPE,
        Type.FLOAT_TYPE,
        Type.DOUBLE_TYPE,
        Type.getType(Object.class),
        Type.INT_TYPE,
        Type.INT_TYPE,
        Type.INT_TYPE
    };

    private final MethodWeave method;

    /** The variable in which JaCoCo keeps its probes, which every thread sets as it goes. */
    private int probes = -1;

    private boolean probesOnStack;

    ArrayAccesses(MethodWeave method) {
        this.method = method;
    }

    void weave(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode >= IALOAD && opcode <= SALOAD) {
            method.code().op(DUP2).site().recordAccess("readSlot", instruction).before(instruction);
        } else if (opcode >= IASTORE && opcode <= SASTORE && !isProbe(instruction)) {
            Type type = STORED[opcode - IASTORE];
            int value = method.scratch(2);
            Code code = method.code().store(type, value).op(DUP2).site().recordAccess("writeSlot", instruction);
            code.load(type, value).before(instruction);
        } else if (opcode == NEWARRAY || opcode == ANEWARRAY) {
            method.code().op(DUP).record("made").after(instruction);
        } else if (instruction instanceof MultiANewArrayInsnNode nested) {
            method.code().op(DUP).push(nested.dims).record("madeNested").after(nested);
        } else if (fetchesProbes(instruction)) {
            probesOnStack = true;
        } else if (probesOnStack && opcode == ASTORE) {
            probes = ((VarInsnNode) instruction).var;
            probesOnStack = false;
        }
    }

    private static boolean fetchesProbes(AbstractInsnNode instruction) {
        if (instruction instanceof LdcInsnNode load && load.cst instanceof ConstantDynamic constant) {
            return constant.getName().equals("$jacocoData");
        }
        return instruction instanceof MethodInsnNode call && call.name.equals("$jacocoInit");
    }

    /** A probe is {@code probes[n] = true}, in four instructions. */
    private boolean isProbe(AbstractInsnNode store) {
        return probes >= 0
                && store.getOpcode() == BASTORE
                && store.getPrevious().getPrevious().getPrevious() instanceof VarInsnNode array
                && array.getOpcode() == ALOAD
                && array.var == probes;
    }
}
