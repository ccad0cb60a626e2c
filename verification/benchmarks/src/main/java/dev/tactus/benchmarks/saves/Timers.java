package dev.tactus.benchmarks.saves;

import dev.tactus.Every;
import dev.tactus.Schedule;
import dev.tactus.SystemBundle;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;

/** A hundred systems that each have a timer: ten classes of ten. */
public final class Timers {
    private final Timers_GameDispatcher game = new Timers_GameDispatcher(new Game());

    abstract static class Ten {
        @Every(frames = 2)
        void a() {}

        @Every(seconds = 0.2)
        void b() {}

        @Every(frames = 4)
        void c() {}

        @Every(seconds = 0.4)
        void d() {}

        @Every(frames = 6)
        void e() {}

        @Every(seconds = 0.6)
        void f() {}

        @Every(frames = 8)
        void g() {}

        @Every(seconds = 0.8)
        void h() {}

        @Every(frames = 10)
        void i() {}

        @Every(seconds = 0.10)
        void j() {}
    }

    static final class A extends Ten {}

    static final class B extends Ten {}

    static final class C extends Ten {}

    static final class D extends Ten {}

    static final class E extends Ten {}

    static final class F extends Ten {}

    static final class G extends Ten {}

    static final class H extends Ten {}

    static final class I extends Ten {}

    static final class J extends Ten {}

    @SystemBundle({A.class, B.class, C.class, D.class, E.class, F.class, G.class, H.class, I.class, J.class})
    interface Hundred {}

    @Schedule(value = Hundred.class, saveable = true)
    record Game() {}

    private Timers() {}

    public static Comparison<Timers> comparison() {
        return Comparison.of("saving 100 timed systems", Tempo.HOT, Timers::new)
                .with("a frame", timers -> timers.game.frame(1.0 / 60))
                .with("save and restore", timers -> timers.game.restore(timers.game.save()));
    }
}
