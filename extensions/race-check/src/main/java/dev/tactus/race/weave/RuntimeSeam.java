package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.tactus.race.record.Turns;
import dev.tactus.runtime.internal.Version;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Joins the recorder to the runtime, and refuses a runtime of another version, whose sections it would not see. */
public final class RuntimeSeam {
    static final String HOOKS = "dev/tactus/runtime/internal/turn/RaceHooks";

    private static final ClassValue<String> VERSIONS = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return versionBeside(type);
        }
    };

    private RuntimeSeam() {}

    /** Has a hook call the method of {@link Turns} that has its name. */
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
        hook.visitMethodInsn(INVOKESTATIC, Type.getInternalName(Turns.class), hook.name, hook.desc, false);
        hook.visitInsn(Type.getReturnType(hook.desc).getOpcode(IRETURN));
        hook.maxStack = local + 1;
    }

    /** Every section belongs to a dispatcher or to a pool, in every version. */
    static void checkVersionIn(ClassNode owner, MethodNode method) {
        if (method.name.equals("<init>")
                && owner.name.startsWith("dev/tactus/runtime/")
                && (owner.name.endsWith("/AbstractDispatcher") || owner.name.endsWith("/Workers"))) {
            String seam = Type.getInternalName(RuntimeSeam.class);
            method.instructions.insert(new MethodInsnNode(INVOKESTATIC, seam, "checkVersion", "(Ljava/lang/Class;)V"));
            method.instructions.insert(new LdcInsnNode(Type.getObjectType(owner.name)));
        }
    }

    /** Throws unless this class is of the runtime that the agent was built for. */
    public static void checkVersion(Class<?> type) {
        String version = VERSIONS.get(type);
        if (!version.equals(Version.NUMBER)) {
            throw new IllegalStateException("[tactus:version] The race check is version " + Version.NUMBER
                    + ", but the runtime is version " + version + ", so no race would be found."
                    + " Give tactus-race-check and tactus-runtime the same version.");
        }
    }

    /** Reads the class file, since the runtime's module does not open the class. */
    private static String versionBeside(Class<?> type) {
        try (InputStream file = type.getResourceAsStream("/dev/tactus/runtime/internal/Version.class")) {
            ClassNode version = new ClassNode();
            new ClassReader(file).accept(version, ClassReader.SKIP_CODE);
            for (FieldNode field : version.fields) {
                if (field.name.equals("NUMBER")) {
                    return String.valueOf(field.value);
                }
            }
            return "unknown";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
