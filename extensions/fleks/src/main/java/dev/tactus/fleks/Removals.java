package dev.tactus.fleks;

import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.World;

/**
 * The removals that Fleks delays while it loops over a family. Its inline functions reach them through members that are
 * part of its binary interface, but that only Java can name.
 */
final class Removals {
    private Removals() {}

    static boolean areDelayed(World world) {
        return world.getEntityService().getDelayRemoval();
    }

    /** Ends the loops that an exception has left. Fleks would stay in them, and never remove an entity again. */
    static void endLoops(World world) {
        for (Family family : world.getAllFamilies()) {
            family.setIterating(false);
        }
        world.getEntityService().cleanupDelays();
    }
}
