package dev.tactus.processor.model.trait;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Trigger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The phase and the trigger that a declaration names. With both, its events queue up for the phase. */
public record Place(@Nullable ClassName phase, @Nullable Trigger trigger, Site site) implements Trait {
    public static final Place NONE = new Place(null, null, Site.NONE);

    /** That of a declaration whose annotations have an error: it goes nowhere, so that no other error follows. */
    public static Place refused(Site site) {
        return new Place(null, null, site);
    }

    public boolean isRefused() {
        return !isGiven() && site.element() != null;
    }

    /** The event that queues up for the phase. */
    public @Nullable ClassName queuedEvent() {
        return phase != null && trigger != null ? trigger.event() : null;
    }

    public boolean isGiven() {
        return phase != null || trigger != null;
    }

    @Override
    public boolean contradicts(Trait other) {
        Place place = (Place) other;
        return isGiven()
                && place.isGiven()
                && !(Objects.equals(phase, place.phase) && Objects.equals(trigger, place.trigger));
    }
}
