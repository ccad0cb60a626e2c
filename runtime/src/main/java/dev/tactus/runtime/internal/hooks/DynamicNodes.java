package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.internal.ClassNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The nodes of code that is no member of the schedule. Each is made when its code first runs, and is kept for good. */
final class DynamicNodes {
    /** A game may bind callbacks under ever new names. */
    private static final int MOST_SOURCES = 1_000;

    /** By the class or the bound name that they stand for, and by their own names. */
    private final Map<String, List<Node>> bySource = new HashMap<>();

    private final Map<String, List<Node>> byName = new HashMap<>();
    private int nextIndex;

    DynamicNodes(int firstIndex) {
        nextIndex = firstIndex;
    }

    @SuppressWarnings("ReferenceEquality") // A node is that very object.
    Node of(Node.Kind kind, String source, @Nullable Node parent) {
        List<Node> namesakes = bySource.get(source);
        if (namesakes == null) {
            boolean full = bySource.size() >= MOST_SOURCES;
            namesakes = named(full ? "others" : ClassNames.inSource(source));
            if (!full) {
                bySource.put(source, namesakes);
            }
        }
        for (int i = 0; i < namesakes.size(); i++) {
            if (namesakes.get(i).kind() == kind && namesakes.get(i).parent() == parent) {
                return namesakes.get(i);
            }
        }
        String stem = bySource.containsKey(source) ? ClassNames.inSource(source) : "others";
        Node node = new DynamicNode(kind, stem + suffix(kind), nextIndex++, parent);
        namesakes.add(node);
        return node;
    }

    private List<Node> named(String stem) {
        List<Node> nodes = byName.get(stem);
        if (nodes == null) {
            nodes = new ArrayList<>();
            byName.put(stem, nodes);
        }
        return nodes;
    }

    private static String suffix(Node.Kind kind) {
        if (kind == Node.Kind.ACTION) {
            return " (afterFrame)";
        }
        return kind == Node.Kind.UNLISTED ? "" : " (" + kind.name().toLowerCase(Locale.ROOT) + ")";
    }

    static final class DynamicNode extends AbstractNode<Node> {
        DynamicNode(Kind kind, String name, int index, @Nullable Node parent) {
            super(kind, name, index, parent);
        }

        @Override
        public boolean isConcurrent() {
            return false;
        }

        @Override
        public boolean isInFrame() {
            Node phase = parent();
            return kind() == Kind.UNLISTED || (phase != null && phase.isInFrame());
        }
    }
}
