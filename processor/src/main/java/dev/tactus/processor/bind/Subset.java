package dev.tactus.processor.bind;

import java.util.AbstractSet;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Some items of a list that many sets share, at one bit each: a thousand interface events overlap in a million ways. */
final class Subset<T> extends AbstractSet<T> {
    /** The list. */
    static final class Universe<T> {
        private final List<T> items;
        private final Map<T, Integer> places = new HashMap<>();

        Universe(List<T> items) {
            this.items = items;
            items.forEach(item -> places.put(item, places.size()));
        }

        /** The items whose index passes the test. */
        Set<T> where(IntPredicate test) {
            BitSet bits = new BitSet();
            IntStream.range(0, items.size()).filter(test).forEach(bits::set);
            return new Subset<>(this, bits);
        }
    }

    private final Universe<T> universe;
    private final BitSet bits;

    private Subset(Universe<T> universe, BitSet bits) {
        this.universe = universe;
        this.bits = bits;
    }

    @Override
    public boolean contains(@Nullable Object item) {
        Integer place = universe.places.get(item);
        return place != null && bits.get(place);
    }

    @Override
    public Iterator<T> iterator() {
        return bits.stream().mapToObj(universe.items::get).iterator();
    }

    @Override
    public int size() {
        return bits.cardinality();
    }
}
