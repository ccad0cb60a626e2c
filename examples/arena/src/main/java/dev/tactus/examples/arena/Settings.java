package dev.tactus.examples.arena;

/** What the player has chosen in the menu. */
public final class Settings {
    /** Leaves out posing altogether, for slow machines. */
    public boolean performanceMode;

    /** The condition that the posing systems name. */
    public static boolean inPerformanceMode(Settings settings) {
        return settings.performanceMode;
    }
}
