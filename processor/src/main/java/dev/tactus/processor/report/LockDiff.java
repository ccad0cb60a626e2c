package dev.tactus.processor.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tells the fewest changes that lead from a locked order to the present one. */
final class LockDiff {
    private final List<LockLine> was;
    private final List<LockLine> now;
    private final String prefix;
    private final Map<String, Integer> wasAt = new HashMap<>();

    private LockDiff(List<LockLine> was, List<LockLine> now, String homePackage) {
        this.was = was;
        this.now = now;
        this.prefix = homePackage + ".";
        was.forEach(line -> wasAt.put(line.system(), wasAt.size()));
    }

    /** A few lines of text for each change, in which names leave out {@code homePackage}. */
    static List<String> changes(List<LockLine> was, List<LockLine> now, String homePackage) {
        return new LockDiff(was, now, homePackage).changes();
    }

    private List<String> changes() {
        Set<Integer> stayed = stayed();
        List<String> changes = new ArrayList<>();
        int index = 0;
        while (index < now.size()) {
            Integer old = wasAt.get(now.get(index).system());
            int length = 1;
            if (old == null) {
                changes.add("  " + name(now.get(index)) + " is new\n" + row("now", now, index));
            } else if (!stayed.contains(index)) {
                while (movedAlong(old + length, index + length) && !stayed.contains(index + length)) {
                    length++;
                }
                changes.add(change(old, index, length - 1));
            }
            index += length;
        }
        Set<String> present = new HashSet<>();
        now.forEach(line -> present.add(line.system()));
        for (int old = 0; old < was.size(); old++) {
            if (!present.contains(was.get(old).system())) {
                changes.add("  " + name(was.get(old)) + " is gone\n" + row("was", was, old));
            }
        }
        return changes;
    }

    private boolean movedAlong(int old, int index) {
        return old < was.size() && index < now.size() && was.get(old).equals(now.get(index));
    }

    private String change(int old, int index, int followers) {
        boolean sameLine = was.get(old).equals(now.get(index));
        boolean samePlace = place(was, old).equals(place(now, index));
        String subject = "  " + name(now.get(index)) + (samePlace && !sameLine ? " changed" : " moved")
                + (followers == 0 ? "" : ", and the " + followers + " behind it moved along");
        return samePlace && sameLine
                ? subject + ": its group has another place among the groups\n"
                : subject + "\n" + row("was", was, old) + row("now", now, index);
    }

    private String row(String tense, List<LockLine> lines, int index) {
        String details = lines.get(index).details();
        return "    " + tense + " " + place(lines, index) + (details.isEmpty() ? "" : ", " + details) + "\n";
    }

    private String place(List<LockLine> lines, int index) {
        String group = lines.get(index).group();
        boolean first = index == 0 || !lines.get(index - 1).group().equals(group);
        return "[" + group + "] " + (first ? "first" : "after " + name(lines.get(index - 1)));
    }

    private String name(LockLine line) {
        return line.system().startsWith(prefix) ? line.system().substring(prefix.length()) : line.system();
    }

    private record Kept(int index, @Nullable Kept previous) {}

    /**
     * The most lines of {@code now} that are unchanged and in their old order. No system has two lines, so this is a
     * longest increasing subsequence, which takes n log n where a general diff of a reversed file would take n squared.
     */
    private Set<Integer> stayed() {
        // For each length, the run of that length that ends earliest in the old order, by where it ends.
        TreeMap<Integer, Kept> runs = new TreeMap<>();
        for (int index = 0; index < now.size(); index++) {
            Integer old = wasAt.get(now.get(index).system());
            if (old != null && was.get(old).equals(now.get(index))) {
                Map.Entry<Integer, Kept> shorter = runs.lowerEntry(old);
                Integer beaten = runs.higherKey(old);
                if (beaten != null) {
                    runs.remove(beaten);
                }
                runs.put(old, new Kept(index, shorter == null ? null : shorter.getValue()));
            }
        }
        Set<Integer> stayed = new HashSet<>();
        for (Kept kept = runs.isEmpty() ? null : runs.lastEntry().getValue(); kept != null; kept = kept.previous()) {
            stayed.add(kept.index());
        }
        return stayed;
    }
}
