package dev.tactus.processor.bind;

import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import java.util.Optional;

/**
 * A call that is to be bound.
 *
 * @param site where a message about the call as a whole stands
 * @param event the one that its member's own {@code @RunOn} names
 */
record CallRequest(SourceClass owner, Method method, Role role, Site site, Optional<SourceClass> event) {
    /** What a method is called as, which limits what it may take. */
    enum Role {
        SYSTEM,
        CONDITION,
        AROUND,
        CONSTRUCTOR
    }

    SourceFunction function() {
        return method.element();
    }

    String name() {
        return function().isConstructor() ? Call.CONSTRUCTOR : function().name();
    }

    String description() {
        return Call.description(owner.className(), name());
    }
}
