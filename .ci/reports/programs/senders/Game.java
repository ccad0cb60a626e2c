import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Events;

/** One event comes from a pausable system, as a subtype, and one from a class that keeps its sender. A third is open. */
@Schedule(open = Game.Chat.class)
record Game() {
    interface Harm {}

    record Hit() implements Harm {}

    record Toll() {}

    record Chat() {}

    @Phase(Update.class)
    void punch(Events<Hit> hits) {}

    @RunOn(Harm.class)
    void hurt() {}

    @RunOn(Toll.class)
    void hear() {}

    static final class Bell {
        private final Events<Toll> tolls;

        Bell(Events<Toll> tolls) {
            this.tolls = tolls;
        }

        @Phase(Draw.class)
        void ring() {
            tolls.fire(new Toll());
        }

        @Phase(Draw.class)
        void polish() {}
    }
}
