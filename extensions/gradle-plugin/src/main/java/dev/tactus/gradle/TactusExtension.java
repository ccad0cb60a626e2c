package dev.tactus.gradle;

import java.util.List;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.jspecify.annotations.Nullable;

/** The {@code tactus} block of a build script. A Gradle property such as {@code -Ptactus.shuffle=7} overrides it. */
public abstract class TactusExtension {
    /** For Gradle, which implements the properties. */
    @SuppressWarnings("this-escape")
    public TactusExtension() {
        getReports().convention(List.of("all"));
    }

    /** Which of the reports {@code html}, {@code lock}, {@code json}, {@code mmd} and {@code dot} to write. */
    public abstract ListProperty<String> getReports();

    /** The seed, a whole number, of another order that meets every constraint; none by default. */
    public abstract Property<Number> getShuffle();

    /** Whether to warn of systems that share a resource and have no declared order; false by default. */
    public abstract Property<Boolean> getStrict();

    /**
     * The classes, fields and packages that the race check leaves out, such as {@code com.game.Stats.calls}. They hold
     * for this module, and for those that depend on it.
     */
    public abstract ListProperty<String> getRaceCheckIgnore();

    /** For Groovy, which calls this when a script sets an option that does not exist. */
    public void propertyMissing(String name, @Nullable Object value) {
        throw new InvalidUserDataException("[tactus:invalid-option] The tactus block has no option \"" + name
                + "\". Its options are reports, shuffle, strict and raceCheckIgnore.");
    }
}
