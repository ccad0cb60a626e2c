package dev.tactus.fleks;

import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.World;
import dev.tactus.runtime.EntityLoop;
import java.util.ArrayList;
import java.util.List;

/**
 * A world's families during a parallel loop. Fleks refills a family's list when it is next read, and {@code forEach}
 * sets a flag that it later puts back as it was. So each list is filled first, and each flag is set for the whole loop.
 * This is in Java for the same reason as {@link Removals}.
 */
final class HeldFamilies implements EntityLoop.Families {
    private final World world;
    private final List<Family> held = new ArrayList<>();

    HeldFamilies(World world) {
        this.world = world;
    }

    @Override
    public void beforeVisit() {
        for (Family family : world.getAllFamilies()) {
            if (!family.isIterating()) {
                family.getEntities();
                family.setIterating(true);
                held.add(family);
            }
        }
    }

    @Override
    public void afterVisit() {
        for (int i = 0; i < held.size(); i++) {
            held.get(i).setIterating(false);
        }
        held.clear();
    }

    @Override
    public int count() {
        return world.getAllFamilies().length;
    }
}
