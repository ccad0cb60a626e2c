package dev.tactus.profiler.internal;

import dev.tactus.runtime.Node;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Gives each node that a listener has met a row, with no gaps: a compiled node's is its index, and dynamic nodes follow.
 * Any thread may read it, and only the driving thread meets a dynamic node.
 */
public final class NodeTable {
    public static final int NO_ROW = -1;

    private final List<Node> nodes;
    private final int compiled;

    /** By the index of a dynamic node, and 0 for one that has not been met. */
    private int[] rowsPlusOne = {};

    public NodeTable(List<Node> compiledNodes) {
        nodes = new CopyOnWriteArrayList<>(compiledNodes);
        compiled = nodes.size();
    }

    public int rowOf(Node node) {
        int index = node.index();
        if (index < compiled) {
            return index;
        }
        if (index >= rowsPlusOne.length) {
            rowsPlusOne = Arrays.copyOf(rowsPlusOne, index * 2 + 1);
        }
        if (rowsPlusOne[index] == 0) {
            nodes.add(node);
            rowsPlusOne[index] = nodes.size();
        }
        return rowsPlusOne[index] - 1;
    }

    /** A view, by row, which only ever grows. */
    public List<Node> all() {
        return Collections.unmodifiableList(nodes);
    }

    public Node get(int row) {
        return nodes.get(row);
    }

    /** A qualified name from its first capital on, which by convention drops the package. */
    public static String shortName(String name) {
        for (int start = 0; start < name.length(); start++) {
            if ((start == 0 || name.charAt(start - 1) == '.') && Character.isUpperCase(name.charAt(start))) {
                return name.substring(start);
            }
        }
        return name;
    }
}
