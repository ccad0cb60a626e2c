package dev.tactus.race.record;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Variable;
import dev.tactus.race.heap.Route;
import dev.tactus.race.report.Subject;
import org.jspecify.annotations.Nullable;

/** One field or slot of one object, with the place of its two stamps. */
final class Cell {
    final Shadow shadow;
    final Object target;
    final long[] stamps;
    final int index;

    /** A field's slot, or the complement of an array's, a buffer's or an atomic's. */
    final int number;

    Cell(Shadow shadow, Object target, long[] stamps, int index, int number) {
        this.shadow = shadow;
        this.target = target;
        this.stamps = stamps;
        this.index = index;
        this.number = number;
    }

    @Nullable
    Variable variable() {
        if (target instanceof Variable staticField) {
            return staticField;
        }
        return number < 0 ? null : Layout.of(target.getClass()).variables.get(number);
    }

    boolean isGamesField() {
        Variable variable = variable();
        return variable != null && variable.inGame;
    }

    boolean isAtomic() {
        return number < 0 && shadow.atomics != null;
    }

    Subject describe(@Nullable Route route) {
        return new Subject(target, variable(), ~number, isAtomic(), route);
    }
}
