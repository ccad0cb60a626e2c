package dev.tactus.gradle;

import org.gradle.api.GradleException;

/** Reaches the types of Kotlin's and KSP's plug-ins, which may be absent or in another class loader. */
final class ByName {
    private ByName() {}

    static boolean isInstance(Object object, String className) {
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().equals(className)) {
                return true;
            }
        }
        return false;
    }

    static Object call(Object target, String getter) {
        try {
            return target.getClass().getMethod(getter).invoke(target);
        } catch (ReflectiveOperationException e) {
            throw new GradleException(
                    "Tactus cannot set up %s with this version of Kotlin or KSP. Use those of its manual."
                            .formatted(target),
                    e);
        }
    }
}
