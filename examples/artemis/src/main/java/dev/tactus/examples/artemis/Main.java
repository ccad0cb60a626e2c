package dev.tactus.examples.artemis;

/** Runs five seconds of the shower, and counts what each system sees. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Moon moon = new Moon();
        try (MoonDispatcher dispatcher = new MoonDispatcher(moon)) {
            System.out.println("The order of a frame:");
            dispatcher.plan().systems().forEach(system -> System.out.println("  " + system));
            for (int second = 1; second <= 5; second++) {
                for (int frame = 0; frame < 60; frame++) {
                    dispatcher.frame(1.0 / 60); // in place of world.setDelta(dt) and world.process()
                }
                System.out.println("After " + second + " s: "
                        + moon.world.getSystem(Falling.class).getEntityIds().size() + " meteors, "
                        + moon.world.getSystem(Erosion.class).getEntityIds().size() + " craters");
            }
        } finally {
            moon.world.dispose();
        }
    }
}
