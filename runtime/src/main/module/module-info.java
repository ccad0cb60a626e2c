/** What a generated dispatcher runs on. A game requires this module alone. */
module dev.tactus.runtime {
    requires transitive dev.tactus.annotations;

    exports dev.tactus.runtime;
    exports dev.tactus.runtime.save;

    // For generated code alone, which lives in the game's module.
    exports dev.tactus.runtime.internal;
    exports dev.tactus.runtime.internal.callbacks;
    exports dev.tactus.runtime.internal.dispatch;
    exports dev.tactus.runtime.internal.events;
    exports dev.tactus.runtime.internal.hooks;
    exports dev.tactus.runtime.internal.hosts;
    exports dev.tactus.runtime.internal.levels;
    exports dev.tactus.runtime.internal.loops;
    exports dev.tactus.runtime.internal.parallel;
    exports dev.tactus.runtime.internal.pool;
    exports dev.tactus.runtime.internal.saves;
    exports dev.tactus.runtime.internal.persistence;
    exports dev.tactus.runtime.internal.states;
    exports dev.tactus.runtime.internal.tasks;
    exports dev.tactus.runtime.internal.time;
    exports dev.tactus.runtime.internal.toggles;
    exports dev.tactus.runtime.internal.turn;
}
