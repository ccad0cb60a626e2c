package com.badlogic.gdx.utils.reflect;

public interface Constructor {
    Class<?> getDeclaringClass();

    void setAccessible(boolean accessible);

    Object newInstance(Object... arguments) throws ReflectionException;
}
