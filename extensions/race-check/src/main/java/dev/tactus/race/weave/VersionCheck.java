package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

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

/** Refuses a runtime of another version, whose sections the agent would not see. */
public final class VersionCheck {
    private static final ClassValue<String> VERSIONS = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return versionBeside(type);
        }
    };

    private VersionCheck() {}

    /** Every section belongs to a dispatcher or to a pool, in every version. */
    static void weave(ClassNode owner, MethodNode method) {
        if (method.name.equals("<init>")
                && owner.name.startsWith("dev/tactus/runtime/")
                && (owner.name.endsWith("/AbstractDispatcher") || owner.name.endsWith("/Workers"))) {
            String self = Type.getInternalName(VersionCheck.class);
            method.instructions.insert(new MethodInsnNode(INVOKESTATIC, self, "checkVersion", "(Ljava/lang/Class;)V"));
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
