package dev.tactus.processor.order;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Trigger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Members that others are ordered against, filed so that those of another group, or of one class, are passed at once.
 *
 * @param arePlaced whether each has a place, and so is filed
 */
record Targets(List<? extends Member> all, boolean arePlaced, Map<Trigger, Map<ClassName, List<Member>>> byGroup) {
    static Targets of(List<? extends Member> all, Tree tree) {
        Map<Trigger, Map<ClassName, List<Member>>> byGroup = new LinkedHashMap<>();
        all.stream()
                .filter(tree::has)
                .forEach(target -> byGroup.computeIfAbsent(tree.group(target), unused -> new LinkedHashMap<>())
                        .computeIfAbsent(target.type(), unused -> new ArrayList<>())
                        .add(target));
        return new Targets(all, all.stream().allMatch(tree::has), byGroup);
    }

    /** One list for each class or phase. */
    Collection<List<Member>> in(Trigger group) {
        return byGroup.getOrDefault(group, Map.of()).values();
    }
}
