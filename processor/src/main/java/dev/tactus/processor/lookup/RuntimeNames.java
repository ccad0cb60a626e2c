package dev.tactus.processor.lookup;

/** The runtime's types that rules ask about. They are known by name, since the processor does not load the runtime. */
public final class RuntimeNames {
    public static final String PACKAGE = "dev.tactus.runtime.";
    public static final String DISPATCHER = PACKAGE + "Dispatcher";
    public static final String EVENTS = PACKAGE + "Events";
    public static final String GAME_LOOP = PACKAGE + "GameLoop";
    public static final String POPULATION = PACKAGE + "Population";
    public static final String STEPPING_HOST = PACKAGE + "SteppingHost";
    public static final String SYSTEM_HOST = PACKAGE + "SystemHost";
    public static final String TASKS = PACKAGE + "Tasks";
    public static final String TIME_SOURCE = PACKAGE + "TimeSource";
    public static final String WORKERS = PACKAGE + "Workers";
    public static final String SAVEABLE = PACKAGE + "save.Saveable";
    public static final String SAVEABLE_DISPATCHER = PACKAGE + "save.SaveableDispatcher";
    public static final String SAVE_CODEC = PACKAGE + "save.SaveCodec";

    private RuntimeNames() {}
}
