package com.badlogic.gdx.utils.reflect;

/** Knows no class, so the game makes its own components. */
public final class ClassReflection {
    public static <T> T newInstance(Class<T> type) throws ReflectionException {
        throw new ReflectionException(type.getName());
    }

    public static Constructor getConstructor(Class<?> type, Class<?>... parameters) throws ReflectionException {
        throw new ReflectionException(type.getName());
    }

    public static Constructor getDeclaredConstructor(Class<?> type, Class<?>... parameters) throws ReflectionException {
        return getConstructor(type, parameters);
    }
}
