package dev.tactus.race.report;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What reports know of particular libraries. */
final class Libraries {
    /** By package, the more particular first. */
    private static final List<Map.Entry<String, String>> NAMES = List.of(
            Map.entry("com.badlogic.gdx.ai.", "gdx-ai"),
            Map.entry("com.badlogic.gdx.", "libGDX"),
            Map.entry("com.badlogic.ashley.", "Ashley"),
            Map.entry("com.artemis.", "artemis-odb"),
            Map.entry("com.github.quillraven.fleks.", "Fleks"),
            Map.entry("org.joml.", "JOML"),
            Map.entry("it.unimi.dsi.fastutil.", "fastutil"),
            Map.entry("com.google.common.", "Guava"),
            Map.entry("kotlin.", "Kotlin"));

    private static final List<String> ENGINES = List.of("Ashley", "artemis-odb", "Fleks");
    private static final List<String> MOCKS = List.of("org.mockito.", "io.mockk.", "org.easymock.", "org.jmock.");

    private static final List<String> REUSING_ITERATORS =
            List.of("com.badlogic.gdx.utils.", "com.badlogic.ashley.utils.", "com.artemis.utils.");

    /** Calls that look like reads. Their answer is needed at once, so they cannot be deferred. */
    private static final List<String> CHANGING_QUESTIONS = List.of(
            "com.artemis.AspectSubscriptionManager.get",
            "com.artemis.World.getMapper",
            "com.badlogic.ashley.core.ComponentMapper.getFor",
            "com.badlogic.ashley.core.Family$Builder.",
            "com.badlogic.ashley.core.Family.all",
            "com.badlogic.ashley.core.Family.exclude",
            "com.badlogic.ashley.core.Family.one",
            "com.badlogic.ashley.systems.SortedIteratingSystem.getEntities",
            "com.github.quillraven.fleks.World.family");

    /** The way around a class's static state. */
    private static final Map<String, String> DETOURS = Map.of(
            "com.badlogic.gdx.math.Vector3",
                    "Turn the vector with mul(matrix.set(quaternion)), where both are your own",
            "com.badlogic.gdx.math.Quaternion",
                    "Turn the vector with mul(matrix.set(quaternion)), where the matrix is your own",
            "com.badlogic.gdx.math.Matrix4", "Use the forms of set and rotate that take a Quaternion of your own",
            "com.badlogic.gdx.math.Intersector", "Copy that method, with vectors of your own",
            "com.badlogic.gdx.utils.Pools", "Make the object with new, or keep a Pool in a ThreadLocal",
            "com.badlogic.gdx.utils.Sort", "Sort with new Sort().sort(array)",
            "com.badlogic.gdx.utils.Select", "Select with new Select().select(...)");

    private Libraries() {}

    static String nameOf(Class<?> type) {
        return NAMES.stream()
                .filter(entry -> type.getName().startsWith(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("a library");
    }

    static boolean isEngine(Class<?> type) {
        return ENGINES.contains(nameOf(type));
    }

    static boolean isMock(Class<?> type) {
        return MOCKS.stream().anyMatch(type.getName()::startsWith);
    }

    /** JOML's format has a pattern for which the JDK keeps no scratch digits outside its lock. */
    static boolean usesOwnFormat(Class<?> type, String signature) {
        return nameOf(type).equals("JOML") && signature.startsWith("toString()");
    }

    static boolean reusesIterators(Class<?> type, String method) {
        return REUSING_ITERATORS.stream().anyMatch(type.getName()::startsWith)
                && List.of("iterator", "entries", "keys", "values").contains(method);
    }

    static boolean changesEngineWhenAsked(Class<?> type, String method) {
        return CHANGING_QUESTIONS.stream().anyMatch((type.getName() + "." + method)::startsWith);
    }

    static @Nullable String detourAround(Class<?> called, Class<?> owner) {
        return DETOURS.getOrDefault(called.getName(), DETOURS.get(owner.getName()));
    }
}
