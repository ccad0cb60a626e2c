package dev.tactus.processor.fuzz;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** The sorting of {@code docs/order.md}, done the slow and plain way. */
final class Order {
    private final Node parent;
    private final List<Node> line;
    private final List<Node> picked = new ArrayList<>();

    private Order(Node parent, List<Node> listed) {
        this.parent = parent;
        this.line = new ArrayList<>(parent.children);
        line.sort(Comparator.comparingInt(this::slot)
                .thenComparingInt(child -> child.priority)
                .thenComparingInt(child -> spot(child, listed)));
    }

    /** {@code listed} has the systems, and the phases that the schedule lists. */
    static List<Node> ofChildren(Node parent, List<Node> listed) {
        Order order = new Order(parent, listed);
        while (order.picked.size() < order.line.size()) {
            order.pick(order.line.stream().filter(order::isReady).findFirst().orElseThrow());
        }
        return order.picked;
    }

    static boolean hasCycle(Node parent) {
        return parent.children.stream().anyMatch(child -> before(child).contains(child) || hasCycle(child));
    }

    private static boolean waits(Node later, Node earlier) {
        List<Node> pipeline = later.parent.pipeline;
        return (pipeline.contains(earlier) && pipeline.indexOf(earlier) < pipeline.indexOf(later))
                || (later != earlier
                        && later.all().flatMap(node -> node.follows.stream()).anyMatch(earlier::holds));
    }

    /** The siblings that a child must follow, directly or through others. */
    private static List<Node> before(Node child) {
        List<Node> found = new ArrayList<>();
        for (int i = -1; i < found.size(); i++) {
            Node later = i < 0 ? child : found.get(i);
            child.parent.children.stream()
                    .filter(earlier -> !found.contains(earlier) && waits(later, earlier))
                    .forEach(found::add);
        }
        return found;
    }

    /** The phases of the pipeline have the odd slots, and the gaps around them the even ones. */
    private int slot(Node child) {
        if (parent.pipeline.contains(child)) {
            return 2 * parent.pipeline.indexOf(child) + 1;
        }
        OptionalInt earliest = before(child).stream()
                .filter(parent.pipeline::contains)
                .mapToInt(phase -> slot(phase) + 1)
                .max();
        return earliest.orElseGet(() -> parent.children.stream()
                .filter(later -> waits(later, child))
                .mapToInt(later -> slot(later) / 2 * 2)
                .min()
                .orElse(2 * parent.pipeline.size()));
    }

    private static int spot(Node child, List<Node> listed) {
        return listed.contains(child)
                ? listed.indexOf(child)
                : child.all()
                        .filter(Node::isSystem)
                        .mapToInt(listed::indexOf)
                        .min()
                        .orElse(listed.size());
    }

    private boolean isReady(Node child) {
        return !picked.contains(child)
                && line.stream().allMatch(earlier -> picked.contains(earlier) || !waits(child, earlier));
    }

    private void pick(Node child) {
        picked.add(child);
        for (Node later : child.isSystem() ? List.<Node>of() : line) {
            if (waits(later, child) && isReady(later) && slot(later) == (slot(child) + 1) / 2 * 2) {
                pick(later);
            }
        }
    }
}
