package dev.tactus.race.code;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What a class file told the weaver. Reflection sees no {@code @Shared}, and would load the type of every field. */
public final class ClassFileInfo {
    private static final Map<@Nullable ClassLoader, Map<String, ClassFileInfo>> BY_LOADER = new WeakHashMap<>();

    private final WeakReference<@Nullable ClassLoader> loader;
    final String file;
    final RootPackage rootPackage;
    final boolean shared;
    final List<DeclaredField> fields;

    /** Takes the name of the source file, and whether the class itself is marked. */
    public ClassFileInfo(
            @Nullable ClassLoader loader,
            String file,
            RootPackage rootPackage,
            boolean shared,
            List<DeclaredField> fields) {
        this.loader = new WeakReference<>(loader);
        this.file = file;
        this.rootPackage = rootPackage;
        this.shared = shared;
        this.fields = fields;
    }

    /** Files this under the class with this internal name. */
    public void register(String name) {
        synchronized (BY_LOADER) {
            Map<String, ClassFileInfo> classes = BY_LOADER.get(loader());
            if (classes == null) {
                classes = new HashMap<>();
                BY_LOADER.put(loader(), classes);
            }
            classes.put(name.replace('/', '.'), this);
        }
    }

    static @Nullable ClassFileInfo of(Class<?> type) {
        synchronized (BY_LOADER) {
            Map<String, ClassFileInfo> classes = BY_LOADER.get(type.getClassLoader());
            return classes == null ? null : classes.get(type.getName());
        }
    }

    @Nullable
    ClassLoader loader() {
        return loader.get();
    }
}
