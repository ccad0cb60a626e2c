package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;

/** Something that surrounds a call: a condition, a timer, a loop, a guard. That of a phase may be asked more than once. */
interface Wrapper {
    CodeBlock wrap(Scope scope, Body body);

    /** The first wrapper is outermost. */
    static Body nest(List<Wrapper> wrappers, Body body) {
        List<Wrapper> merged = new ArrayList<>();
        for (Wrapper wrapper : wrappers) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last) instanceof Check earlier && wrapper instanceof Check check) {
                merged.set(last, earlier.and(check));
            } else {
                merged.add(wrapper);
            }
        }
        Body nested = body;
        for (int i = merged.size() - 1; i >= 0; i--) {
            Wrapper wrapper = merged.get(i);
            Body inner = nested;
            nested = scope -> wrapper.wrap(scope, inner);
        }
        return nested;
    }
}
