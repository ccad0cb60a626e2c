package dev.tactus.processor.layout.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;

/** The runtime's classes, by name, since the processor does not depend on it. */
public final class RuntimeTypes {
    /** The mark on every generated class. */
    public static final ClassName GENERATED = ClassName.get("dev.tactus.runtime.internal", "Generated");

    public static final ClassName EVENTS = api("Events");
    public static final ClassName FRAME_TIME = api("FrameTime");
    public static final ClassName SKIP_REASON = api("SkipReason");
    public static final ClassName TASKS = api("Tasks");
    public static final ClassName TIME_SOURCE = api("TimeSource");
    public static final ClassName WORKERS = api("Workers");

    public static final ClassName OPEN_PHASE = internal("callbacks", "OpenPhase");
    public static final ClassName BASE = internal("dispatch", "AbstractDispatcher");
    public static final ClassName CONTROL = internal("dispatch", "Control");
    public static final ClassName INSTRUMENTED = internal("dispatch", "InstrumentedDispatcher");
    public static final ClassName OUTLINE = internal("dispatch", "Outline");
    public static final ClassName SENDER = internal("dispatch", "Sender");
    public static final ClassName EVENT_QUEUE = internal("events", "EventQueue");
    public static final ClassName PROBE = internal("hooks", "Probe");
    public static final ClassName HOST = internal("hosts", "Host");
    public static final ClassName ENGINE_CALL = internal("hosts", "EngineCall");
    public static final ClassName HOSTED_SYSTEM = internal("hosts", "HostedSystem");
    public static final ClassName TIMED_SYSTEM = internal("hosts", "TimedSystem");
    public static final ClassName MEMBER_TIME = internal("levels", "MemberTime");
    public static final ClassName POPULATION_LOOP = internal("levels", "PopulationLoop");
    public static final ClassName INDEXED_LOOP = internal("loops", "IndexedLoop");
    public static final ClassName LIST_LOOP = internal("loops", "ListLoop");
    public static final ClassName CHUNK = internal("parallel", "Chunk");
    public static final ClassName COMMIT = internal("parallel", "CommitGate");
    public static final ClassName OVERLAP = internal("parallel", "Overlap");
    public static final ClassName PARALLEL_SYSTEM = internal("parallel", "ParallelSystem");
    public static final ClassName SECTION = internal("parallel", "Section");

    public static final ClassName SAVING = internal("saves", "SavingDispatcher");
    public static final ClassName STATE_MACHINE = internal("states", "StateMachine");
    public static final ClassName TASK_QUEUE = internal("tasks", "TaskQueue");
    public static final ClassName FIXED_STEP = internal("time", "FixedStep");
    public static final ClassName INTERVAL = internal("time", "Interval");
    public static final ClassName PAUSABLE_TIME = internal("time", "PausableTime");
    public static final ClassName TIMELINE = internal("time", "Timeline");
    public static final ClassName WALL_BUDGET = internal("time", "WallBudget");
    public static final ClassName SWITCH = internal("toggles", "Switch");
    public static final ClassName TURNS = internal("turn", "Turns");
    public static final ClassName TURN_TIME = internal("turn", "TurnTime");
    public static final ClassName WRAPPED = internal("turn", "WrappedSystem");

    public static final TypeName ANY_CLASS =
            ParameterizedTypeName.get(ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class));

    private RuntimeTypes() {}

    private static ClassName api(String name) {
        return ClassName.get("dev.tactus.runtime", name);
    }

    private static ClassName internal(String subpackage, String name) {
        return ClassName.get("dev.tactus.runtime.internal." + subpackage, name);
    }
}
