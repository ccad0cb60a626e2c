package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ISUB;

import dev.tactus.race.code.Role;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Records the JDK's methods that work on many slots at once, in code that is native or not watched. The JIT replaces
 * some with its own code once they are hot, and would drop whatever was woven into them, so those are recorded where
 * they are called.
 */
final class BulkMethods {
    private static final String ARRAYS = "java/util/Arrays";
    private static final String READ = "readSlots";
    private static final String WRITE = "writeSlots";
    private static final Set<String> READING = Set.of("compare", "compareUnsigned", "equals", "hashCode", "mismatch");
    private static final Set<String> WRITING = Set.of("parallelPrefix", "parallelSetAll", "parallelSort", "sort");
    private static final Set<String> TEXT =
            Set.of("java/lang/String", "java/lang/StringBuilder", "java/lang/StringBuffer");

    /** How a builder reaches one character, of two bytes, once it holds any beyond Latin-1. */
    private static final Set<String> WIDE_CHARS = Set.of("charAt", "getChar", "putChar", "putCharSB");

    private final Code code;
    private final Type[] types;
    private final int[] locals;

    private BulkMethods(Code code, String descriptor, int firstLocal) {
        this.code = code;
        types = Type.getArgumentTypes(descriptor);
        locals = new int[types.length];
        for (int i = 0, local = firstLocal; i < types.length; local += types[i++].getSize()) {
            locals[i] = local;
        }
    }

    static void weaveEntry(MethodWeave method) {
        String name = method.node.name;
        if (method.owner.node.name.equals(ARRAYS) && (READING.contains(name) || WRITING.contains(name))) {
            new BulkMethods(method.prologue, method.node.desc, 0).eachArray(READING.contains(name) ? READ : WRITE);
        }
    }

    static void weaveCall(MethodWeave method, MethodInsnNode call) {
        boolean copies = call.owner.equals("java/lang/System") && call.name.equals("arraycopy");
        boolean intrinsic = call.owner.equals(ARRAYS) && isIntrinsic(call);
        boolean text = method.owner.role == Role.PROGRAM && TEXT.contains(call.owner) && takesText(call);
        boolean wide = call.owner.equals("java/lang/StringUTF16") && WIDE_CHARS.contains(call.name);
        if (!copies && !intrinsic && !text && !wide) {
            return;
        }
        Code code = method.code();
        BulkMethods arguments =
                new BulkMethods(code, call.desc, method.scratch(Type.getArgumentsAndReturnSizes(call.desc) >> 2));
        for (int i = arguments.types.length - 1; i >= 0; i--) {
            code.store(arguments.types[i], arguments.locals[i]);
        }
        if (copies) {
            arguments.counted(READ, 0, 1, 4);
            arguments.counted(WRITE, 2, 3, 4);
        } else if (call.name.equals("copyOf")) {
            code.loadObject(arguments.locals[0])
                    .push(0)
                    .loadInt(arguments.locals[1])
                    .site()
                    .record(READ);
        } else if (wide) {
            code.loadObject(arguments.locals[0])
                    .loadInt(arguments.locals[1])
                    .op(DUP)
                    .op(IADD);
            code.op(DUP).push(2).op(IADD).site().record(call.name.startsWith("put") ? WRITE : READ);
        } else if (intrinsic) {
            arguments.eachArray(READ);
        } else {
            arguments.text(call.name);
        }
        for (int i = 0; i < arguments.types.length; i++) {
            code.load(arguments.types[i], arguments.locals[i]);
        }
        code.before(call);
    }

    private static boolean isIntrinsic(MethodInsnNode call) {
        return call.name.equals("equals")
                ? call.desc.equals("([B[B)Z") || call.desc.equals("([C[C)Z")
                : call.name.startsWith("copyOf") && call.desc.contains("Ljava/lang/Class;");
    }

    private static boolean takesText(MethodInsnNode call) {
        return call.desc.startsWith("([") || (call.name.equals("getChars") && call.desc.equals("(II[CI)V"));
    }

    /** Each array with the range that follows it, or else as a whole. */
    private void eachArray(String how) {
        for (int i = 0; i < types.length; i++) {
            if (types[i].getSort() != Type.ARRAY) {
                continue;
            }
            if (hasRange(i)) {
                code.loadObject(locals[i])
                        .loadInt(locals[i + 1])
                        .loadInt(locals[i + 2])
                        .site()
                        .record(how);
            } else {
                whole(how, i);
            }
        }
    }

    private void text(String name) {
        if (name.equals("getChars")) {
            code.loadObject(locals[2]).loadInt(locals[3]);
            code.loadInt(locals[3])
                    .loadInt(locals[1])
                    .op(IADD)
                    .loadInt(locals[0])
                    .op(ISUB);
            code.site().record(WRITE);
        } else if (hasRange(0)) {
            counted(READ, 0, 1, 2);
        } else {
            whole(READ, 0);
        }
    }

    private boolean hasRange(int array) {
        return array + 2 < types.length
                && types[array + 1].getSort() == Type.INT
                && types[array + 2].getSort() == Type.INT;
    }

    private void whole(String how, int array) {
        code.loadObject(locals[array]).push(0).push(Integer.MAX_VALUE).site().record(how);
    }

    private void counted(String how, int array, int from, int count) {
        code.loadObject(locals[array]).loadInt(locals[from]);
        code.loadInt(locals[from]).loadInt(locals[count]).op(IADD).site().record(how);
    }
}
