package dev.tactus.race.record;

import dev.tactus.race.code.Marks;
import dev.tactus.race.jit.DontInline;
import dev.tactus.race.jit.ForceInline;
import org.jspecify.annotations.Nullable;

/** Finds an object's shadow. It lets go of every object when the last section closes, and keeps the shadows to reuse. */
final class Shadows {
    private static final int FIRST_SIZE = 256;
    private static final int SPARSENESS = 4;

    /** Open addressing: an index into {@link #pool}, or 0, whose shadow is never used. */
    private int[] table = new int[SPARSENESS * FIRST_SIZE];

    private Shadow[] pool = filled(new Shadow[FIRST_SIZE], 0);
    private int used = 1;
    private long[][] pages = new long[FIRST_SIZE][];
    private int pagesUsed;

    private static Shadow[] filled(Shadow[] shadows, int from) {
        for (int i = from; i < shadows.length; i++) {
            shadows[i] = new Shadow();
        }
        return shadows;
    }

    /** The object's shadow if it is in the first place where it could be, which it mostly is, and else any other. */
    @ForceInline
    Shadow guess(Object target) {
        int[] entries = table;
        return pool[entries[System.identityHashCode(target) & (entries.length - 1)]];
    }

    @Nullable
    Shadow find(Object target) {
        int[] entries = table;
        int mask = entries.length - 1;
        for (int i = System.identityHashCode(target) & mask; entries[i] != 0; i = (i + 1) & mask) {
            Shadow shadow = pool[entries[i]];
            if (shadow.target == target) {
                return shadow;
            }
        }
        return null;
    }

    Shadow add(Object target, Strand strand) {
        if (used == pool.length) {
            grow();
        }
        Shadow shadow = pool[used];
        shadow.target = target;
        place(used++);
        if (Marks.any() && SharedObjects.contains(target, strand)) {
            shadow.share();
            shadow.settled = true;
        }
        return shadow;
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
        Shadow shadow = find(target);
        if (shadow != null) {
            shadow.forget();
        }
    }

    void clear() {
        for (int i = 1; i < used; i++) {
            table[pool[i].position] = 0;
            pool[i].release();
        }
        used = 1;
        pagesUsed = 0;
    }
}
