package demo.rules;

import dev.tactus.After;
import dev.tactus.From;
import dev.tactus.Phase;
import dev.tactus.SystemBundle;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;

/** A library's systems. It is compiled without the processor. */
@SystemBundle({Rules.Movement.class, Rules.Sprites.class})
public interface Rules {
    final class Movement {
        private Movement() {}

        @After(method = "steer")
        public static void move(@From("side") String side) {
            System.out.println(side + " moves");
        }

        @Phase(Update.class)
        public static void steer(@From("side") String side) {
            System.out.println(side + " steers");
        }
    }

    final class Sprites {
        private Sprites() {}

        @Phase(Draw.class)
        public static void draw(@From("side") String side) {
            System.out.println(side + " draws");
        }
    }
}
