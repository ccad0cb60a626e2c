package demo.rules;

import dev.tactus.Phase;

public final class Camera {
    @Phase(dev.tactus.phases.PreSimulation.class)
    public static void follow() {
        System.out.println("follow");
    }
}
