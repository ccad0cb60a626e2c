package dev.tactus.race.weave;

import dev.tactus.race.code.ClassFileInfo;
import dev.tactus.race.code.DeclaredField;
import dev.tactus.race.code.Marks;
import dev.tactus.race.code.Role;
import dev.tactus.race.code.RootPackage;
import dev.tactus.race.code.Site;
import java.nio.charset.StandardCharsets;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** One class while it is being woven. */
final class ClassWeave {
    private static final String SHARED = "Ldev/tactus/Shared;";

    final ClassNode node = new ClassNode();
    final Role role;
    final RootPackage rootPackage;

    /** Whether an instance has a field of this class that can race. */
    final boolean hasState;

    /** Whether a field or method of the class is marked. */
    final boolean hasMarks;

    private final ClassFileInfo classFile;
    private final InlinedLines inlined;
    private final Map<String, DeclaredField> fields = new HashMap<>();
    private final Map<String, Integer> sites = new HashMap<>();

    private ClassWeave(ClassReader reader, Role role, RootPackage rootPackage, @Nullable ClassLoader loader) {
        reader.accept(node, ClassReader.EXPAND_FRAMES);
        this.role = role;
        this.rootPackage = rootPackage;
        inlined = new InlinedLines(node.sourceDebug);
        boolean shared = isShared(node.invisibleAnnotations) || Marks.ignores(node.name);

        List<DeclaredField> declared = new ArrayList<>();
        boolean state = false;
        boolean marks = false;
        for (FieldNode each : node.fields) {
            DeclaredField field =
                    new DeclaredField(node.name, each.name, each.access, isShared(each.invisibleAnnotations));
            declared.add(field);
            marks |= field.shared;
            fields.put(field.name, field);
            state |= field.mutable && (each.access & Opcodes.ACC_STATIC) == 0;
        }
        hasState = state;
        for (MethodNode method : node.methods) {
            marks |= isShared(method.invisibleAnnotations);
        }
        hasMarks = marks;
        String file = node.sourceFile == null ? node.name.replace('/', '.') : node.sourceFile;
        classFile = new ClassFileInfo(loader, file, rootPackage, shared, declared);
        if (role == Role.PROGRAM || role == Role.WATCHED_JDK) {
            classFile.register(node.name);
        }
    }

    static String nameIn(byte[] bytes) {
        return new ClassReader(bytes).getClassName();
    }

    /** Leaves out, and names, each method that would grow beyond what the JVM allows. */
    static byte[] weave(byte[] bytes, Role role, @Nullable ClassLoader loader, @Nullable ProtectionDomain domain) {
        ClassReader reader = new ClassReader(bytes);
        RootPackage rootPackage = RootPackage.FOREIGN;
        if (role == Role.PROGRAM) {
            String text = new String(bytes, StandardCharsets.ISO_8859_1);
            rootPackage = RootPackage.join(reader.getClassName(), text.contains("dev/tactus/") || isFolder(domain));
            if (text.contains(SHARED)) {
                Marks.found();
            }
        }
        Set<String> tooLarge = new HashSet<>();
        while (true) {
            try {
                return new ClassWeave(reader, role, rootPackage, loader).write(reader, tooLarge);
            } catch (MethodTooLargeException e) {
                if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
                    throw e;
                }
                Weaver.reportUnchecked(
                        e.getClassName() + "." + e.getMethodName(),
                        "the method would grow beyond the JVM's 64 KB. Split it to have it checked.");
            }
        }
    }

    private static boolean isFolder(@Nullable ProtectionDomain domain) {
        CodeSource source = domain == null ? null : domain.getCodeSource();
        return source != null
                && source.getLocation() != null
                && source.getLocation().getProtocol().equals("file")
                && source.getLocation().getPath().endsWith("/");
    }

    private byte[] write(ClassReader reader, Set<String> leftOut) {
        for (MethodNode method : node.methods) {
            if (method.instructions.size() == 0 || leftOut.contains(method.name + method.desc)) {
                continue;
            }
            if (node.name.equals(RuntimeHooks.NAME)) {
                RuntimeHooks.giveBody(method);
            } else {
                new MethodWeave(this, method).weave();
                VersionCheck.weave(node, method);
            }
        }
        // Frames are mended by hand, since computing them would load classes.
        ClassWriter writer = new ClassWriter(reader, 0);
        node.accept(writer);
        return writer.toByteArray();
    }

    static boolean isShared(@Nullable List<AnnotationNode> annotations) {
        if (annotations != null) {
            for (AnnotationNode annotation : annotations) {
                if (annotation.desc.equals(SHARED)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The field, if this class declares it. Any other is looked up when it is first accessed in a section. */
    @Nullable
    DeclaredField declared(String owner, String name) {
        return owner.equals(node.name) ? fields.get(name) : null;
    }

    int site(int line, @Nullable String owner, @Nullable String field) {
        String key = line + " " + owner + " " + field;
        Integer site = sites.get(key);
        if (site == null) {
            site = Site.add(classFile, inlined.inSource(line), owner, field);
            sites.put(key, site);
        }
        return site;
    }

    int majorVersion() {
        return node.version & 0xFFFF;
    }
}
