package dev.tactus.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code fire} and {@code post} for each event, and the hook that delivers one whose class is not known. */
record EventWriter(Context context, Map<ClassName, Routine> handlers) {
    /** The three public methods of an event, without their bodies. */
    record Signatures(MethodSpec.Builder fire, MethodSpec.Builder fireWithDt, MethodSpec.Builder post) {
        static Signatures of(EventType event) {
            return new Signatures(
                    method(
                            "fire",
                            event,
                            "Runs this event's handlers now, and queues it for those that have a phase.\n"),
                    method("fire", event, "Fires this event with a {@code dt} of its own.\n")
                            .addParameter(TypeName.DOUBLE, "dt"),
                    method("post", event, "Has the next frame fire this event. Any thread may call this.\n"));
        }

        private static MethodSpec.Builder method(String name, EventType event, String javadoc) {
            return MethodSpec.methodBuilder(name)
                    .addJavadoc(javadoc)
                    .addModifiers(Modifier.PUBLIC)
                    .addParameter(event.type(), "event");
        }

        Stream<MethodSpec> build() {
            return Stream.of(fire, fireWithDt, post).map(MethodSpec.Builder::build);
        }
    }

    void write() {
        Collection<EventType> events = context.plan().schedule().events().values();
        if (!events.isEmpty()) {
            context.draft().setUp(Code.statement("acceptPosts()"));
        }
        for (EventType event : events) {
            Signatures methods = Signatures.of(event);
            methods.fire()
                    .addCode(Code.sequence(
                            Code.statement("int call = enterFire(event)"),
                            Code.tryCatch(fire(event, events), Code.statement("throw abort(call, e)")),
                            Code.statement("leave(call)")));
            methods.fireWithDt().addStatement("fireWithDt(event, dt)");
            methods.post().addStatement("postEvent(event)");
            methods.build()
                    .forEach(
                            method -> context.draft().reserve(Draft.Part.EVENTS).accept(method));
        }
        context.draft()
                .override(
                        Draft.Part.MACHINERY,
                        "deliver",
                        List.of(
                                ParameterSpec.builder(Object.class, "event").build(),
                                ParameterSpec.builder(RuntimeTypes.TIMELINE, "time")
                                        .build()),
                        deliveries(events.stream(), Set.of(ClassName.OBJECT)),
                        context.givenTime());
    }

    /** The groups that this class always reaches are called directly, and those that a subclass might reach are asked. */
    private CodeBlock fire(EventType event, Collection<EventType> events) {
        List<EventType> reached = events.stream()
                .filter(other -> event.supertypes().contains(other.name())
                        || event.overlaps().contains(other.name()))
                .toList();
        List<Splitter.Item> items = new ArrayList<>();
        if (reached.stream().map(EventType::name).anyMatch(context.queues()::hold)) {
            items.add(Splitter.Item.of(Code.statement("queues().add(event)")));
        }
        items.addAll(deliveries(reached.stream(), event.supertypes()));
        return new Splitter(
                        context.draft(),
                        Draft.Part.MACHINERY,
                        "fire" + event.name().simpleName(),
                        List.of(ParameterSpec.builder(event.type(), "event").build()))
                .write(items, context.realTime());
    }

    private List<Splitter.Item> deliveries(Stream<EventType> events, Set<ClassName> certain) {
        return events.filter(event -> handlers.containsKey(event.name()))
                .map(event -> new Splitter.Item(1, scope -> {
                    Routine handler = requireNonNull(handlers.get(event.name()));
                    if (certain.contains(event.name())) {
                        return handler.statement(
                                scope.with(Value.Given.EVENT, Expression.field("event", event.type())));
                    }
                    Expression cast = new Expression(
                            CodeBlock.of("($T) event", event.type()), event.type(), Expression.Reach.FIELD);
                    return Code.when(
                            CodeBlock.of("event instanceof $T", event.type()),
                            handler.statement(scope.with(Value.Given.EVENT, cast)));
                }))
                .toList();
    }
}
