package dev.tactus.race.record;

import dev.tactus.race.code.Marks;
import dev.tactus.race.jit.DontInline;
import dev.tactus.race.jit.ForceInline;
import org.jspecify.annotations.Nullable;

/**
 * Finds an object's shadow. Frames mostly touch the same objects in the same order, so the shadows stay for some
 * sections, in that order. The next one is then found without the table, whose scattered entries miss the processor's
 * cache.
 */
final class Shadows {
    private static final int FIRST_SIZE = 256;
    private static final int SPARSENESS = 2;
    private static final int RECENT = 256;

    /** All objects are let go after so many sections, or once they are so many times as many as a section touches. */
    private static final int MOST_SECTIONS = 32;

    private static final int MOST_IDLE = 4;

    /** Open addressing: an index into {@link #pool}, or 0, whose shadow is never used. */
    private int[] table = new int[SPARSENESS * FIRST_SIZE];

    private Shadow[] pool = filled(new Shadow[FIRST_SIZE], 0);
    private int used = 1;
    private long[][] pages = new long[FIRST_SIZE][];
    private int pagesUsed;

    /** By hash, the indices that were found last. */
    private final int[] recent = new int[RECENT];

    /** The index of the shadow that this section reached last for the first time. */
    private int cursor;

    /** The number of the outermost section since the objects were let go, from 1. */
    private int section = 1;

    private int touched;
    private int mostTouched;

    private static Shadow[] filled(Shadow[] shadows, int from) {
        for (int i = from; i < shadows.length; i++) {
            shadows[i] = new Shadow();
        }
        return shadows;
    }

    /** The object's shadow if this section has used it a moment ago, or null. */
    @ForceInline
    @Nullable
    Shadow recent(Object target) {
        Shadow shadow = pool[recent[System.identityHashCode(target) & (RECENT - 1)]];
        return shadow.target == target && shadow.section == section ? shadow : null;
    }

    /** The object's shadow, or null if it has none and none is to be made. */
    @Nullable
    Shadow find(Object target, ThreadState thread, boolean makes) {
        int index = cursor + 1 < used && pool[cursor + 1].target == target ? cursor + 1 : indexOf(target);
        if (index == 0 && !makes) {
            return null;
        }
        index = index == 0 ? add(target) : index;
        recent[System.identityHashCode(target) & (RECENT - 1)] = index;
        Shadow shadow = pool[index];
        if (shadow.section != section) {
            cursor = index;
            touched++;
            shadow.begin(section, Marks.any() && SharedObjects.contains(target, thread));
        }
        return shadow;
    }

    private int indexOf(Object target) {
        int[] entries = table;
        int mask = entries.length - 1;
        int i = System.identityHashCode(target) & mask;
        while (entries[i] != 0 && pool[entries[i]].target != target) {
            i = (i + 1) & mask;
        }
        return entries[i];
    }

    private int add(Object target) {
        if (used == pool.length) {
            grow();
        }
        pool[used].target = target;
        place(used);
        return used++;
    }

    @DontInline
    private void grow() {
        Shadow[] more = new Shadow[2 * used];
        System.arraycopy(pool, 0, more, 0, used);
        pool = filled(more, used);
        table = new int[SPARSENESS * more.length];
        for (int i = 1; i < used; i++) {
            place(i);
        }
    }

    private void place(int index) {
        int mask = table.length - 1;
        int i = System.identityHashCode(pool[index].target) & mask;
        while (table[i] != 0) {
            i = (i + 1) & mask;
        }
        table[i] = index;
        pool[index].position = i;
    }

    /** The page that holds this slot, of so many. */
    @ForceInline
    long[] page(Shadow shadow, int slot, int slots) {
        long[] @Nullable [] directory = shadow.pages;
        if (directory == null) {
            directory = new long[slots / Shadow.PAGE + 1][];
            shadow.pages = directory;
        }
        long[] page = directory[slot / Shadow.PAGE];
        if (page == null) {
            page = nextPage();
            directory[slot / Shadow.PAGE] = page;
        }
        return page;
    }

    @DontInline
    private long[] nextPage() {
        if (pagesUsed == pages.length) {
            long[][] more = new long[2 * pagesUsed][];
            System.arraycopy(pages, 0, more, 0, pagesUsed);
            pages = more;
        }
        if (pages[pagesUsed] == null) {
            pages[pagesUsed] = new long[2 * Shadow.PAGE];
        }
        return pages[pagesUsed++];
    }

    void forget(Object target) {
        int index = indexOf(target);
        if (index != 0) {
            pool[index].forget();
        }
    }

    /** The outermost section has closed. */
    void endSection(boolean letsGo) {
        mostTouched = Math.max(mostTouched, touched);
        touched = 0;
        cursor = 0;
        pagesUsed = 0;
        if (++section > MOST_SECTIONS || used > MOST_IDLE * mostTouched || letsGo) {
            for (int i = 1; i < used; i++) {
                table[pool[i].position] = 0;
                pool[i].release();
            }
            used = 1;
            section = 1;
            mostTouched = 0;
        }
    }
}
