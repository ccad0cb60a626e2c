package demo.game;

import dev.tactus.Around;
import dev.tactus.Budget;
import dev.tactus.Chain;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.phases.Receive;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Invocation;
import dev.tactus.runtime.Tasks;
import java.util.List;

/** What a server's tick uses. */
@Chain
final class Lobby {
    private Lobby() {}

    @Phase(Startup.class)
    static void open(@ForEach Character seat, Events<Character> logins, Tasks tasks, List<String> log) {
        logins.fire(seat);
        tasks.afterFrames(2, () -> log.add("waited " + seat));
    }

    @Around(value = Receive.class, whole = true)
    static void receive(Invocation call, List<String> log) {
        call.proceed();
        log.add("received");
    }

    @RunOn(Character.class)
    @Phase(Receive.class)
    @Budget(members = 1)
    static void admit(Character seat, List<String> log) {
        log.add("admit " + seat);
    }

    @Phase(Receive.class)
    @Parallel
    static void poll(@ForEach Character seat, Deferred later, List<String> log) {
        later.add(() -> log.add("poll " + seat));
    }
}
