package demo.rules;

import dev.tactus.Phase;
import dev.tactus.phases.Update;

public final class Gun {
    @Phase(Update.class)
    public static void aim() {
        System.out.println("aim");
    }

    @Phase(Update.class)
    public static void fire() {
        System.out.println("fire");
    }
}
