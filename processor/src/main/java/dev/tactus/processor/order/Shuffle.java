package dev.tactus.processor.order;

import dev.tactus.processor.model.Member;
import java.util.Comparator;
import java.util.List;

/**
 * Stands in for insertion order when a seed is given. A member's rank comes from the seed and its own name alone, so a
 * seed that exposes a fault still does after other systems have come and gone.
 */
final class Shuffle {

    private Shuffle() {}

    static List<Member> of(List<Member> members, long seed) {
        return members.stream()
                .sorted(Comparator.comparingLong(member -> rank(member.id(), seed)))
                .toList();
    }

    private static long rank(String id, long seed) {
        long rank = mix(seed);
        for (int i = 0; i < id.length(); i++) {
            rank = mix(rank ^ id.charAt(i));
        }
        return rank;
    }

    /** A step of SplitMix64, spelt out because the JDK does not promise that its own will stay the same. */
    private static long mix(long value) {
        long z = value + 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
