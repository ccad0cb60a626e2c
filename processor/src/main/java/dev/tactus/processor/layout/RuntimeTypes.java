package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;

/** The runtime's classes, by name, since the processor does not depend on it. */
public final class RuntimeTypes {
    /** The mark on every generated class. */
    public static final ClassName GENERATED = ClassName.get("dev.tactus.runtime.internal", "Generated");

    static final ClassName EVENTS = api("Events");
    static final ClassName FRAME_TIME = api("FrameTime");
    static final ClassName SKIP_REASON = api("SkipReason");
    static final ClassName TASKS = api("Tasks");
    static final ClassName WORKERS = api("Workers");

    static final ClassName OPEN_PHASE = internal("callbacks", "OpenPhase");
    static final ClassName BASE = internal("dispatch", "AbstractDispatcher");
    static final ClassName CONTROL = internal("dispatch", "Control");
    static final ClassName INSTRUMENTED = internal("dispatch", "InstrumentedDispatcher");
    static final ClassName OUTLINE = internal("dispatch", "Outline");
    static final ClassName SENDER = internal("dispatch", "Sender");
    static final ClassName EVENT_QUEUE = internal("events", "EventQueue");
    static final ClassName PROBE = internal("hooks", "Probe");
    static final ClassName HOST = internal("hosts", "Host");
    static final ClassName HOST_CALL = internal("hosts", "HostCall");
    static final ClassName HOSTED_CALL = internal("hosts", "HostedCall");
    static final ClassName MEMBER_TIME = internal("levels", "MemberTime");
    static final ClassName POPULATION_LOOP = internal("levels", "PopulationLoop");
    static final ClassName PLACE = internal("loops", "Place");
    static final ClassName CHUNK = internal("parallel", "Chunk");
    static final ClassName COMMIT = internal("parallel", "CommitGate");
    static final ClassName OVERLAP = internal("parallel", "Overlap");
    static final ClassName PARALLEL_SYSTEM = internal("parallel", "ParallelSystem");
    static final ClassName SECTION = internal("parallel", "Section");

    static final ClassName SAVING = internal("saves", "SavingDispatcher");
    static final ClassName STATE_MACHINE = internal("states", "StateMachine");
    static final ClassName TASK_QUEUE = internal("tasks", "TaskQueue");
    static final ClassName FIXED_STEP = internal("time", "FixedStep");
    static final ClassName INTERVAL = internal("time", "Interval");
    static final ClassName PAUSABLE_TIME = internal("time", "PausableTime");
    static final ClassName TIMELINE = internal("time", "Timeline");
    static final ClassName SWITCH = internal("toggles", "Switch");
    static final ClassName TURNS = internal("turn", "Turns");
    static final ClassName TURN_TIME = internal("turn", "TurnTime");
    static final ClassName WRAPPED = internal("turn", "WrappedSystem");

    static final TypeName ANY_CLASS =
            ParameterizedTypeName.get(ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class));

    private RuntimeTypes() {}

    private static ClassName api(String name) {
        return ClassName.get("dev.tactus.runtime", name);
    }

    private static ClassName internal(String subpackage, String name) {
        return ClassName.get("dev.tactus.runtime.internal." + subpackage, name);
    }
}
