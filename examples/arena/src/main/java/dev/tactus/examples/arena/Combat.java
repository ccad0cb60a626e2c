package dev.tactus.examples.arena;

import static dev.tactus.examples.arena.Angles.cos;
import static dev.tactus.examples.arena.Angles.sin;

import dev.tactus.After;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.phases.PostPhysics;
import dev.tactus.runtime.Events;
import java.util.BitSet;

/** Punches, and what they do. */
final class Combat {
    static final int DAMAGE = 25;

    /** A punch lands on whoever is within this distance of a point this far ahead. */
    private static final float REACH = 2;

    private static final float COOLDOWN = 0.5f;
    private static final float KNOCKBACK = 30;

    private final BitSet struck = new BitSet();

    /** Needs the grid that {@link Movement} rebuilds in the same phase. */
    @Phase(PostPhysics.class)
    @After(Movement.class)
    void punch(World world, Events<Hit> hits, float dt) {
        for (int i = 0; i < world.fighters.size(); i++) {
            Fighter attacker = world.fighters.get(i);
            attacker.cooldown = Math.max(0, attacker.cooldown - dt);
            if (attacker.punching && attacker.cooldown == 0) {
                attacker.cooldown = COOLDOWN;
                float x = attacker.x + REACH * sin(attacker.facing);
                float z = attacker.z + REACH * cos(attacker.facing);
                world.grid.query(x, z, REACH, struck);
                struck.clear(attacker.id);
                for (int id = struck.nextSetBit(0); id >= 0; id = struck.nextSetBit(id + 1)) {
                    hits.fire(new Hit(attacker, world.fighters.get(id)));
                }
            }
        }
    }

    @RunOn(Hit.class)
    static void knockBack(Hit hit) {
        hit.victim().velocityX += KNOCKBACK * sin(hit.attacker().facing);
        hit.victim().velocityZ += KNOCKBACK * cos(hit.attacker().facing);
    }

    /** A fighter that is knocked out gets up again at once, and the attacker scores. */
    @RunOn(Hit.class)
    static void hurt(Hit hit) {
        hit.victim().health -= DAMAGE;
        if (hit.victim().health <= 0) {
            hit.victim().health = Fighter.FULL_HEALTH;
            hit.attacker().knockouts++;
        }
    }
}
