package com.badlogic.gdx.utils.reflect;

public final class ArrayReflection {
    public static Object newInstance(Class<?> type, int size) {
        return new Object[size];
    }
}
