package dev.tactus.processor.report;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import java.util.ArrayList;
import java.util.List;

/**
 * That each of {@code first} runs before each of {@code second}. A constraint between two labels binds every pair of
 * their systems, and is one link however many those are.
 *
 * @param example one of its orderings, which all have the same declaration
 */
record Link(Ordering example, List<Member> first, List<Member> second) {
    /** Leaves out the orderings of pipelines, which the order of a phase's children tells. */
    static List<Link> of(List<Ordering> orderings) {
        List<Link> links = new ArrayList<>();
        for (Link link : byCarrier(orderings)) {
            Link last = links.isEmpty() ? null : links.get(links.size() - 1);
            if (last != null
                    && last.hasDeclarationOf(link.example)
                    && last.targets().equals(link.targets())) {
                last.carriers().addAll(link.carriers());
            } else {
                links.add(link);
            }
        }
        return links;
    }

    /** The orderings that one declaration gives one member come together. */
    private static List<Link> byCarrier(List<Ordering> orderings) {
        List<Link> links = new ArrayList<>();
        Link open = null;
        for (Ordering ordering : orderings) {
            if (ordering.origin() == Ordering.Origin.PIPELINE) {
                continue;
            }
            boolean before = ordering.origin() == Ordering.Origin.BEFORE;
            Member carrier = before ? ordering.first() : ordering.second();
            if (open == null
                    || !open.hasDeclarationOf(ordering)
                    || !open.carriers().get(0).equals(carrier)) {
                open = new Link(ordering, new ArrayList<>(), new ArrayList<>());
                open.carriers().add(carrier);
                links.add(open);
            }
            open.targets().add(before ? ordering.second() : ordering.first());
        }
        return links;
    }

    private boolean hasDeclarationOf(Ordering ordering) {
        return example.origin() == ordering.origin() && example.declaration().equals(ordering.declaration());
    }

    private List<Member> carriers() {
        return example.origin() == Ordering.Origin.BEFORE ? first : second;
    }

    private List<Member> targets() {
        return example.origin() == Ordering.Origin.BEFORE ? second : first;
    }
}
