package dev.tactus.race.weave;

import dev.tactus.race.code.Role;
import dev.tactus.race.record.Recorder;
import dev.tactus.race.record.ThreadState;
import dev.tactus.race.report.Console;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the classes to weave, and names any that cannot be. */
public final class Weaver implements ClassFileTransformer {
    private final Set<String> wovenInJdk = new HashSet<>();

    private Weaver() {}

    /** Weaves every class from now on, and those of the JDK that are loaded already. */
    public static void install(Instrumentation jvm) {
        Weaver weaver = new Weaver();
        // Loads what the weaver and the recorder need first, since neither can run while it is itself being loaded.
        Recorder.unmute(Recorder.enter());
        isWoven(Role.of(Object.class), "java/lang/Object");
        jvm.addTransformer(weaver, true);
        // A class that weaving itself loads is not offered to the weaver, so look again until there is none.
        for (List<Class<?>> missed = weaver.missed(jvm); !missed.isEmpty(); missed = weaver.missed(jvm)) {
            retransform(jvm, missed);
        }
    }

    private List<Class<?>> missed(Instrumentation jvm) {
        List<Class<?>> missed = new ArrayList<>();
        for (Class<?> type : jvm.getAllLoadedClasses()) {
            String name = type.getName().replace('.', '/');
            if (name.startsWith("java/") && jvm.isModifiableClass(type) && isWoven(Role.of(type), name) && note(name)) {
                missed.add(type);
            }
        }
        return missed;
    }

    private synchronized boolean note(String name) {
        return wovenInJdk.add(name);
    }

    private static void retransform(Instrumentation jvm, List<Class<?>> types) {
        try {
            jvm.retransformClasses(types.toArray(new Class<?>[0]));
        } catch (UnmodifiableClassException | RuntimeException | LinkageError e) {
            if (types.size() == 1) {
                reportUnchecked(types.get(0).getName(), e.toString());
                return;
            }
            for (Class<?> type : types) {
                retransform(jvm, List.of(type));
            }
        }
    }

    private static boolean isWoven(Role role, String name) {
        return role != Role.OTHER_JDK
                || name.equals(ThreadLocals.NAME)
                || name.equals("java/lang/ClassLoader")
                || Locks.isJdkLock(name)
                || ConcurrentClasses.includes(name);
    }

    @Override
    public byte @Nullable [] transform(
            Module module,
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        if (loader == null && name != null && name.startsWith("dev/tactus/race/")) {
            return null;
        }
        ThreadState thread = Recorder.enter();
        Recorder.mute(thread);
        String known = name;
        try {
            known = name == null ? ClassWeave.nameIn(bytes) : name;
            Role role = Role.of(module, known);
            if (!isWoven(role, known)) {
                return null;
            }
            if (known.startsWith("java/")) {
                note(known);
            }
            return ClassWeave.weave(bytes, role, loader, domain);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            reportUnchecked(known == null ? "a class with no name" : known, e.toString());
            return null;
        } finally {
            Recorder.unmute(thread);
        }
    }

    static void reportUnchecked(String what, String why) {
        Console.print("[tactus:unchecked] The race check cannot instrument " + what.replace('/', '.')
                + ", and will miss races in its code: " + why);
    }
}
