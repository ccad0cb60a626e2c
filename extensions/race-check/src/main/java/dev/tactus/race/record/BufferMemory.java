package dev.tactus.race.record;

import dev.tactus.race.heap.References;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Traces a buffer's elements to the array or the direct buffer that holds them, so that views and slices meet. */
final class BufferMemory {
    /** A buffer's own address and array, and the buffer of which it is a direct slice ("att") or a view ("bb"). */
    private static final Set<String> NAMES = Set.of("address", "hb", "offset", "att", "bb");

    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new HashMap<>();
            for (Class<?> each = type; each != null; each = each.getSuperclass()) {
                for (Field field : each.getDeclaredFields()) {
                    if (NAMES.contains(field.getName())) {
                        References.open(field);
                        fields.put(field.getName(), field);
                    }
                }
            }
            return fields;
        }
    };

    private BufferMemory() {}

    static void access(ThreadState thread, Buffer buffer, int index, int count, int site, boolean writes) {
        Buffer root;
        Object array;
        long bytes;
        int offset;
        thread.muted++;
        try {
            root = rootOf(buffer);
            array = valueOf(root, "hb");
            offset = valueOf(root, "offset") instanceof Integer first ? first : 0;
            bytes = addressOf(buffer) - addressOf(root) + (long) index * sizeOf(buffer);
        } finally {
            thread.muted--;
        }
        if (array != null) {
            int from = offset + (int) (bytes / sizeOf(root));
            int to = from + count * (sizeOf(buffer) / sizeOf(root));
            Memory.slots(thread, array, Array.getLength(array), from, to, site, writes);
        } else if (root.isDirect()) {
            int length = root.capacity() * sizeOf(root);
            Memory.slots(thread, root, length, (int) bytes, (int) bytes + count * sizeOf(buffer), site, writes);
        }
    }

    private static Buffer rootOf(Buffer buffer) {
        Object source = valueOf(buffer, buffer.getClass().getName().contains("BufferAs") ? "bb" : "att");
        return source instanceof Buffer outer ? rootOf(outer) : buffer;
    }

    private static long addressOf(Buffer buffer) {
        return valueOf(buffer, "address") instanceof Long address ? address : 0;
    }

    private static @Nullable Object valueOf(Buffer buffer, String name) {
        Field field = FIELDS.get(buffer.getClass()).get(name);
        return field == null ? null : References.read(field, buffer);
    }

    private static int sizeOf(Buffer buffer) {
        if (buffer instanceof ByteBuffer) {
            return Byte.BYTES;
        }
        if (buffer instanceof CharBuffer || buffer instanceof ShortBuffer) {
            return Short.BYTES;
        }
        return buffer instanceof LongBuffer || buffer instanceof DoubleBuffer ? Long.BYTES : Integer.BYTES;
    }
}
