package dev.tactus.processor.layout;

import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.PhaseNode;
import java.util.List;

/** Runs the callbacks of an open phase among its compiled children. */
record Callbacks(Context context, PhaseNode phase, Scope scope) implements Layer {
    private String field() {
        return field(context, phase);
    }

    static String field(Context context, PhaseNode phase) {
        return context.names().field(phase, "Callbacks");
    }

    /** An open phase that is excluded still takes callbacks, so that code which a client and a server share works. */
    static List<Declaration.SetUp> ofExcluded(Context context) {
        return context.schedule().phases().values().stream()
                .filter(phase -> context.schedule().isOpen(phase)
                        && !context.plan().live().contains(phase))
                .map(phase -> new Declaration.SetUp(Statement.line("builder.openPhase($T.class)", phase.type())))
                .toList();
    }

    static List<Declaration.SetUp> ofOpenEvents(Context context) {
        return context.schedule()
                .openEvents()
                .map(event -> new Declaration.SetUp(
                        Statement.line("builder.openEvent($1T.class,$Wevent -> event instanceof $1T)", event.name())))
                .toList();
    }

    /** What runs before the first child of this priority. */
    Fragment below(int priority) {
        return Fragment.line(
                "$L.runBelow($L, $L)", field(), priority, scope.time().code());
    }

    @Override
    public Fragment around(Fragment children) {
        Fragment rest = Fragment.line("$L.runRest($L)", field(), scope.time().code());
        return Fragment.join(
                Fragment.field(RuntimeTypes.OPEN_PHASE, field(), "builder.openPhase($T.class)", phase.type()),
                Fragment.line("$L.begin()", field()),
                Fragment.join(children, rest)
                        .inside(body -> Statement.tryFinally(body, Statement.line("$L.end()", field()))));
    }
}
