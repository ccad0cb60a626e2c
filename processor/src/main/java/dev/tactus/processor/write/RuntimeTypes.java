package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;

/** The runtime's classes, by name, since the processor does not depend on it. */
final class RuntimeTypes {
    static final ClassName WORKERS = ClassName.get("dev.tactus.runtime", "Workers");

    static final ClassName BASE = internal("", "AbstractDispatcher");
    static final ClassName INSTRUMENTED_BASE = internal("", "InstrumentedDispatcher");
    static final ClassName SKIP_REASON = ClassName.get("dev.tactus.runtime", "SkipReason");
    static final ClassName GENERATED = internal("", "Generated");
    static final ClassName SENDER = internal("", "Sender");

    static final ClassName TIMELINE = internal(".time", "Timeline");
    static final ClassName PAUSABLE_TIME = internal(".time", "PausableTime");
    static final ClassName FIXED_STEP_TIMER = internal(".time", "FixedStepTimer");
    static final ClassName INTERVAL_TIMER = internal(".time", "IntervalTimer");
    static final ClassName TIME_VIEW = internal(".time", "TimeView");
    static final ClassName FRAME_TIME = ClassName.get("dev.tactus.runtime", "FrameTime");

    static final ClassName FAILURES = internal(".flow", "Failures");
    static final ClassName STATE_MACHINE = internal(".flow", "StateMachine");
    static final ClassName OPEN_PHASE = internal(".flow", "OpenPhase");
    static final ClassName SYSTEM_CALL = internal(".flow", "SystemCall");
    static final ClassName EVENT_QUEUE = internal(".events", "EventQueue");
    static final ClassName TASK_QUEUE = internal(".tasks", "TaskQueue");
    static final ClassName COMPILED_PLAN = internal(".plan", "CompiledPlan");
    static final ClassName CONTROL = internal(".plan", "Control");

    static final ClassName POPULATION_LOOP = internal(".levels", "PopulationLoop");
    static final ClassName MEMBER_TIME = internal(".levels", "MemberTime");

    static final ClassName SECTION = internal(".parallel", "Section");
    static final ClassName PARALLEL_SYSTEM = internal(".parallel", "ParallelSystem");
    static final ClassName CHUNK = internal(".parallel", "Chunk");
    static final ClassName COMMIT = internal(".parallel", "Commit");
    static final ClassName OVERLAP = internal(".parallel", "Overlap");
    static final ClassName DEFERRED_QUEUE = internal(".parallel", "DeferredQueue");

    static final TypeName ANY_CLASS =
            ParameterizedTypeName.get(ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class));

    private RuntimeTypes() {}

    private static ClassName internal(String subpackage, String name) {
        return ClassName.get("dev.tactus.runtime.internal" + subpackage, name);
    }
}
