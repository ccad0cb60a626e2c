package dev.tactus.processor.order;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Trigger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Members that others are ordered against, filed so that those of another group, or of one class, are passed at once. */
final class Targets {
    private final List<? extends Member> all;
    private final Map<Trigger, Map<ClassName, List<Member>>> byGroup = new HashMap<>();
    private final List<Member> firsts = new ArrayList<>();
    private final boolean arePlaced;

    Targets(List<? extends Member> all, Tree tree) {
        this.all = all;
        this.arePlaced = all.stream().allMatch(tree::has);
        all.stream().filter(tree::has).forEach(target -> {
            List<Member> alike = byGroup.computeIfAbsent(tree.group(target), unused -> new LinkedHashMap<>())
                    .computeIfAbsent(target.type(), unused -> new ArrayList<>());
            if (alike.isEmpty()) {
                firsts.add(target);
            }
            alike.add(target);
        });
    }

    List<? extends Member> all() {
        return all;
    }

    boolean arePlaced() {
        return arePlaced;
    }

    /** One list for each class or phase. */
    Collection<List<Member>> in(Trigger group) {
        return byGroup.getOrDefault(group, Map.of()).values();
    }

    List<Member> firstOfEachTypeAndGroup() {
        return firsts;
    }
}
