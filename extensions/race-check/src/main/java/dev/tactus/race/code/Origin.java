package dev.tactus.race.code;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What a class file told the weaver. Reflection sees no {@code @Shared}, and would load the type of every field. */
public final class Origin {
    private static final Map<@Nullable ClassLoader, Map<String, Origin>> BY_LOADER = new WeakHashMap<>();

    private final WeakReference<@Nullable ClassLoader> loader;
    final String file;
    final Family family;
    final boolean shared;
    final List<DeclaredField> fields;

    /** Takes the name of the source file, and whether the class itself is marked. */
    public Origin(
            @Nullable ClassLoader loader, String file, Family family, boolean shared, List<DeclaredField> fields) {
        this.loader = new WeakReference<>(loader);
        this.file = file;
        this.family = family;
        this.shared = shared;
        this.fields = fields;
    }

    /** Makes this the origin of the class with this internal name. */
    public void register(String name) {
        synchronized (BY_LOADER) {
            Map<String, Origin> classes = BY_LOADER.get(loader());
            if (classes == null) {
                classes = new HashMap<>();
                BY_LOADER.put(loader(), classes);
            }
            classes.put(name.replace('/', '.'), this);
        }
    }

    static @Nullable Origin of(Class<?> type) {
        synchronized (BY_LOADER) {
            Map<String, Origin> classes = BY_LOADER.get(type.getClassLoader());
            return classes == null ? null : classes.get(type.getName());
        }
    }

    @Nullable
    ClassLoader loader() {
        return loader.get();
    }
}
