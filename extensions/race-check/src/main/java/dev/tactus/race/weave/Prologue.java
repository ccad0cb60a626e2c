package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DOUBLE;
import static org.objectweb.asm.Opcodes.FLOAT;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.INTEGER;
import static org.objectweb.asm.Opcodes.LONG;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.TOP;
import static org.objectweb.asm.Opcodes.UNINITIALIZED_THIS;
import static org.objectweb.asm.Opcodes.V1_6;

import dev.tactus.race.code.Role;
import dev.tactus.race.record.Shadow;
import dev.tactus.race.record.ThreadState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The first lines of a woven method, which ask for its thread's state. No other inserted code branches, so the method's
 * frames only have to learn of the new variables.
 */
final class Prologue {
    private static final String THREAD = Type.getInternalName(ThreadState.class);
    private static final String SHADOW = Type.getInternalName(Shadow.class);

    private final MethodWeave method;
    private final MethodNode node;
    private final int firstLocal;
    private final boolean savesLine;
    private final int shadows;

    Prologue(MethodWeave method, int firstLocal, boolean savesLine, int shadows) {
        this.shadows = shadows;
        this.method = method;
        this.node = method.node;
        this.firstLocal = firstLocal;
        this.savesLine = savesLine;
    }

    void add(@Nullable PlainCopy plain) {
        extendFrames();
        Code entry = method.code();
        if (method.firstLine > 0) {
            // Otherwise a stack trace through here would have no line.
            LabelNode start = new LabelNode();
            entry.add(start).add(new LineNumberNode(method.firstLine, start));
        }
        // The test stands in the method itself, so that the JIT learns whether this very method runs in sections.
        LabelNode unwatched = new LabelNode();
        entry.op(ACONST_NULL).add(new VarInsnNode(ASTORE, firstLocal));
        entry.call("isBusy").add(new JumpInsnNode(IFEQ, unwatched));
        Role role = method.owner.role;
        entry.call(role == Role.PROGRAM || role == Role.TACTUS ? "enter" : "enterJdk");
        entry.add(new VarInsnNode(ASTORE, firstLocal));
        if (plain == null) {
            entry.list.add(landing(unwatched).list);
        } else {
            entry.loadObject(firstLocal).add(new JumpInsnNode(IFNULL, unwatched));
            node.instructions.add(landing(unwatched).list);
            plain.appendTo(node);
        }
        if (savesLine) {
            entry.record("saveLine").store(Type.INT_TYPE, method.savedLine());
        }
        for (int i = 0; i < shadows; i++) {
            entry.op(ACONST_NULL).add(new VarInsnNode(ASTORE, method.shadow(i)));
        }
        entry.list.add(method.prologue.list);
        node.instructions.insert(entry.list);
        node.maxLocals = Math.max(node.maxLocals, method.shadow(shadows));
    }

    private void extendFrames() {
        for (AbstractInsnNode instruction : node.instructions) {
            if (instruction instanceof FrameNode frame) {
                frame.local = withThread(frame.local);
                frame.local.add(savesLine ? INTEGER : TOP);
                frame.local.addAll(Collections.nCopies(shadows, SHADOW));
            }
        }
    }

    private Code landing(LabelNode label) {
        Code code = method.code().add(label);
        if (method.owner.majorVersion() >= V1_6) {
            Object[] locals = withThread(parameters()).toArray();
            // The instruction that follows may have a frame of its own.
            code.add(new FrameNode(F_NEW, locals.length, locals, 0, new Object[0]))
                    .op(NOP);
        }
        return code;
    }

    private List<Object> parameters() {
        List<Object> locals = new ArrayList<>();
        if (!method.isStatic()) {
            locals.add(node.name.equals("<init>") ? UNINITIALIZED_THIS : method.owner.node.name);
        }
        for (Type type : Type.getArgumentTypes(node.desc)) {
            locals.add(
                    switch (type.getSort()) {
                        case Type.ARRAY, Type.OBJECT -> type.getInternalName();
                        case Type.LONG -> LONG;
                        case Type.DOUBLE -> DOUBLE;
                        case Type.FLOAT -> FLOAT;
                        default -> INTEGER;
                    });
        }
        return locals;
    }

    private List<Object> withThread(List<Object> own) {
        List<Object> locals = new ArrayList<>(own);
        int size = 0;
        for (Object local : locals) {
            size += LONG.equals(local) || DOUBLE.equals(local) ? 2 : 1;
        }
        for (; size < firstLocal; size++) {
            locals.add(TOP);
        }
        locals.add(THREAD);
        return locals;
    }
}
