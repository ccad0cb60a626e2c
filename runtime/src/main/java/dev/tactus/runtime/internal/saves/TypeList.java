package dev.tactus.runtime.internal.saves;

import dev.tactus.runtime.internal.Filter;
import java.util.ArrayList;
import java.util.List;

/** Types under their names in the source, each ahead of its supertypes. */
final class TypeList {
    final List<String> names = new ArrayList<>();
    private final List<Filter> filters = new ArrayList<>();

    void add(String name, Filter filter) {
        names.add(name);
        filters.add(filter);
    }

    void addAll(TypeList others) {
        names.addAll(others.names);
        filters.addAll(others.filters);
    }

    /** Where the nearest type of a value stands, or -1. */
    int indexOf(Object value) {
        for (int i = 0; i < filters.size(); i++) {
            if (filters.get(i).accepts(value)) {
                return i;
            }
        }
        return -1;
    }

    /** Whether a value has one of these types, whose name is also among those. */
    boolean hasAnyOf(List<String> others, Object value) {
        for (int i = 0; i < filters.size(); i++) {
            if (filters.get(i).accepts(value) && others.contains(names.get(i))) {
                return true;
            }
        }
        return false;
    }
}
