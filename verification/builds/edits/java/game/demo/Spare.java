package demo;

import dev.tactus.Phase;
import dev.tactus.phases.Update;

/** No schedule has it. A build that reads it from its class file must still know that this is meant. */
@SuppressWarnings("tactus:unscheduled")
final class Spare {
    @Phase(Update.class)
    static void idle() {}
}
