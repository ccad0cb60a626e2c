package dev.tactus.race.weave;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * A method's code as it was, to which it jumps when its thread is not watched. So a vector's or a list's methods keep
 * their speed outside sections, although they also run inside them.
 */
final class PlainCopy {
    /** Two copies of a longer method would be more than the JIT inlines. */
    private static final int MOST_NODES = 80;

    private final InsnList instructions = new InsnList();
    private final List<TryCatchBlockNode> handlers = new ArrayList<>();
    private final List<LocalVariableNode> variables = new ArrayList<>();

    PlainCopy(MethodNode method) {
        Map<LabelNode, LabelNode> labels = new HashMap<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode label) {
                labels.put(label, new LabelNode());
            }
        }
        for (AbstractInsnNode instruction : method.instructions) {
            instructions.add(instruction.clone(labels));
        }
        for (TryCatchBlockNode each : method.tryCatchBlocks) {
            handlers.add(new TryCatchBlockNode(
                    labels.get(each.start), labels.get(each.end), labels.get(each.handler), each.type));
        }
        if (method.localVariables != null) {
            for (LocalVariableNode each : method.localVariables) {
                variables.add(new LocalVariableNode(
                        each.name,
                        each.desc,
                        each.signature,
                        labels.get(each.start),
                        labels.get(each.end),
                        each.index));
            }
        }
    }

    /** A copied lambda would be another object than the one that the program knows. */
    static boolean suits(AbstractInsnNode[] instructions) {
        if (instructions.length > MOST_NODES) {
            return false;
        }
        for (AbstractInsnNode instruction : instructions) {
            if (instruction.getOpcode() == Opcodes.INVOKEDYNAMIC) {
                return false;
            }
        }
        return true;
    }

    void appendTo(MethodNode method) {
        method.instructions.add(instructions);
        method.tryCatchBlocks.addAll(handlers);
        if (method.localVariables != null) {
            method.localVariables.addAll(variables);
        }
    }
}
