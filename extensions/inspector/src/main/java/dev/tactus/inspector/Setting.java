package dev.tactus.inspector;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;

/** Something that the page can change and put back. Its value is a number, so that a frame can read it without garbage. */
final class Setting {
    /** Equal for two that stand for one thing. */
    final String key;

    final DoubleSupplier getter;
    final DoubleConsumer setter;

    Setting(String key, DoubleSupplier getter, DoubleConsumer setter) {
        this.key = key;
        this.getter = getter;
        this.setter = setter;
    }

    static Setting flag(String key, BooleanSupplier getter, Consumer<Boolean> setter) {
        return new Setting(key, () -> valueOf(getter.getAsBoolean()), value -> setter.accept(value != 0));
    }

    static double valueOf(boolean flag) {
        return flag ? 1 : 0;
    }
}
