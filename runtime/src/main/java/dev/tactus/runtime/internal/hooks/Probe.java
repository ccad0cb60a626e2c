package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node, as read from one line of a dispatcher's table: {@code index parent kind name}. */
final class Probe implements Node {
    private final String name;
    private final int index;
    private final @Nullable Node parent;
    private final boolean phase;
    private final boolean concurrent;
    private final boolean inFrame;

    /** Whether it is a concurrent system that has been handed out and not yet joined. */
    boolean forked;

    /** A kind is "phase", "system" or "concurrent". A parent is an index, or the group: "frame" or "other". */
    Probe(String line, List<Probe> earlier) {
        String[] words = line.split(" ", 4);
        index = earlier.size();
        parent = Character.isDigit(words[1].charAt(0)) ? earlier.get(Integer.parseInt(words[1])) : null;
        inFrame = parent == null ? words[1].equals("frame") : parent.isInFrame();
        phase = words[2].equals("phase");
        concurrent = words[2].equals("concurrent");
        name = words[3];
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public @Nullable Node parent() {
        return parent;
    }

    @Override
    public boolean isPhase() {
        return phase;
    }

    @Override
    public boolean isConcurrent() {
        return concurrent;
    }

    @Override
    public boolean isInFrame() {
        return inFrame;
    }

    @Override
    public String toString() {
        return name;
    }
}
