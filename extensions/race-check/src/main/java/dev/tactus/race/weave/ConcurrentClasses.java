package dev.tactus.race.weave;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Weaves what the classes of {@code java.util.concurrent} mean to a unit: they publish what they are given, a map's
 * {@code compute} holds a lock, and a get before a set can lose an update. Their insides are not watched.
 */
final class ConcurrentClasses {
    private static final String PACKAGE = "java/util/concurrent/";
    private static final String ATOMIC = PACKAGE + "atomic/Atomic";
    private static final String HASH_MAP = PACKAGE + "ConcurrentHashMap";
    private static final String SORTED_MAP = PACKAGE + "ConcurrentSkipListMap";
    private static final String SYNCHRONIZED_MAP = "java/util/Collections$SynchronizedMap";
    private static final String[] HOLDERS = {"Queue", "Deque", "List", "Map", "Set", "KeySetView", "CompletableFuture"};

    private static final String[] STORING = {
        "add",
        "compareAnd",
        "complete",
        "compute",
        "getAndSet",
        "lazySet",
        "merge",
        "offer",
        "push",
        "put",
        "replace",
        "set",
        "weakCompareAnd"
    };
    private static final Set<String> STORED =
            Set.of("java/lang/Object", "java/util/Collection", "java/util/Map", PACKAGE + "Delayed");

    private static final Set<String> GETTING = Set.of(
            "containsKey", "get", "getAcquire", "getOpaque", "getOrDefault", "getPlain", "intValue", "longValue");
    private static final Set<String> SETTING = Set.of("lazySet", "put", "set", "setOpaque", "setPlain", "setRelease");
    private static final Set<String> CHANGING_KEY = Set.of("putIfAbsent", "remove", "replace");

    private ConcurrentClasses() {}

    static boolean includes(String name) {
        if (name.startsWith(ATOMIC)) {
            return !name.contains("$") && !name.endsWith("Updater");
        }
        for (String holder : HOLDERS) {
            if (name.startsWith(PACKAGE) && name.endsWith(holder)) {
                return true;
            }
        }
        return false;
    }

    static void weave(MethodWeave method) {
        String owner = method.owner.node.name;
        String name = method.node.name;
        if (!includes(owner) || method.isStatic() || !method.isPublic()) {
            return;
        }
        boolean isMap = owner.equals(HASH_MAP) || owner.equals(SORTED_MAP);
        boolean computes = isMap && computes(name);
        publishArguments(method);
        if (isMap || owner.startsWith(ATOMIC)) {
            weaveUse(method, isMap);
        }
        if (computes) {
            for (AbstractInsnNode exit : method.returns()) {
                method.code().op(DUP).record("publish").before(exit);
            }
        }
        if (method.node.desc.endsWith(")Ljava/lang/Object;")) {
            for (AbstractInsnNode exit : method.returns()) {
                method.code().op(DUP).loadObject(0).record("gotElement").before(exit);
            }
        }
        // A skip list takes no lock, and runs the function on several threads at once.
        if (computes && owner.equals(HASH_MAP)) {
            method.prologue.loadObject(0).loadObject(1).record("enterKey");
            method.always("exitKey");
        }
    }

    /** Its lock lasts for one call, so it loses updates as a concurrent map does. Its insides are watched too. */
    static void weaveSynchronizedMap(MethodWeave method) {
        if (method.owner.node.name.equals(SYNCHRONIZED_MAP) && method.isPublic()) {
            weaveUse(method, true);
        }
    }

    private static boolean computes(String method) {
        return method.startsWith("compute") || method.equals("merge");
    }

    private static void publishArguments(MethodWeave method) {
        boolean stores = false;
        for (String prefix : STORING) {
            stores |= method.node.name.startsWith(prefix);
        }
        int local = 1;
        for (Type type : Type.getArgumentTypes(method.node.desc)) {
            if (stores && type.getSort() == Type.OBJECT && STORED.contains(type.getInternalName())) {
                method.prologue.loadObject(local).record("publish");
            }
            local += type.getSize();
        }
    }

    private static void weaveUse(MethodWeave method, boolean isMap) {
        String name = method.node.name;
        boolean changes = computes(name) || CHANGING_KEY.contains(name) || name.contains("And");
        if (!changes && !GETTING.contains(name) && !SETTING.contains(name)) {
            return;
        }
        Code code = method.prologue.loadObject(0);
        if (isMap) {
            code.loadObject(1);
        } else if (method.owner.node.name.endsWith("Array")) {
            code.loadInt(1)
                    .add(new MethodInsnNode(INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;"));
        } else {
            code.op(ACONST_NULL);
        }
        code.site().record(changes ? "changeAtomic" : GETTING.contains(name) ? "getAtomic" : "setAtomic");
    }
}
