package lib;

import dev.tactus.After;
import dev.tactus.Phase;
import dev.tactus.phases.Update;

public class Mixed {
    @Phase(Update.class) public static void first() {}
    @Phase(Update.class) public void second() {}

    public static class Settled {
        @Phase(Update.class) public static void first() { System.out.println("static"); }
        @After(method = "first") public void second() { System.out.println("instance"); }
    }
}
