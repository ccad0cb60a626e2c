package dev.tactus.packer;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.SortedSet;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A compiled class, and what it can do without. */
final class ClassFile {
    private static final int UTF8_TAG = 1;

    private final ClassNode type = new ClassNode();

    ClassFile(byte[] bytes) {
        new ClassReader(bytes).accept(type, 0);
    }

    /** Whether this is a {@code package-info} with no annotations, which Maven writes for its own bookkeeping. */
    boolean isBlank() {
        return type.name.endsWith("/package-info")
                && type.visibleAnnotations == null
                && type.invisibleAnnotations == null;
    }

    /** The class less what only a compiler would read, on members that no user's compiler can see. */
    byte[] trimmed() throws IOException {
        if (type.methods.stream().allMatch(method -> method.instructions.size() == 0)) {
            // Only stack traces name the file, and a type with no code is in none.
            type.sourceFile = null;
        }
        type.fields.removeIf(ClassFile::isUnreadConstant);
        for (FieldNode field : type.fields) {
            if (isHidden(field.access)) {
                field.signature = null;
                field.visibleTypeAnnotations = null;
            }
        }
        for (MethodNode method : type.methods) {
            if (isHidden(method.access)) {
                method.signature = null;
                method.visibleTypeAnnotations = null;
            }
            method.localVariables = null;
            method.visibleLocalVariableAnnotations = null;
            method.instructions.forEach(instruction -> instruction.visibleTypeAnnotations = null);
        }
        // Text compresses better when it stands together and in order.
        ClassWriter sorted = new ClassWriter(0);
        texts(write(new ClassWriter(0))).forEach(sorted::newUTF8);
        return write(sorted);
    }

    /** Where the text of a trimmed class ends, and its other constants begin. */
    static int endOfText(byte[] trimmed) throws IOException {
        return new ClassReader(trimmed).getItem(texts(trimmed).size() + 1) - 1;
    }

    /** javac copies a constant's value into each use, so only serialization ever reads a hidden one. */
    private static boolean isUnreadConstant(FieldNode field) {
        return isHidden(field.access)
                && (field.access & Opcodes.ACC_STATIC) != 0
                && field.value != null
                && !field.name.equals("serialVersionUID");
    }

    /** A public member of a hidden class does not count, since a public class may inherit it. */
    private static boolean isHidden(int access) {
        return (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) == 0;
    }

    private byte[] write(ClassWriter writer) {
        type.accept(writer);
        return writer.toByteArray();
    }

    private static SortedSet<String> texts(byte[] bytes) throws IOException {
        ClassReader pool = new ClassReader(bytes);
        SortedSet<String> texts = new TreeSet<>();
        for (int i = 1; i < pool.getItemCount(); i++) {
            // The slot after a long or a double has no offset.
            int offset = pool.getItem(i);
            if (offset > 0 && bytes[offset - 1] == UTF8_TAG) {
                texts.add(
                        new DataInputStream(new ByteArrayInputStream(bytes, offset, bytes.length - offset)).readUTF());
            }
        }
        return texts;
    }
}
