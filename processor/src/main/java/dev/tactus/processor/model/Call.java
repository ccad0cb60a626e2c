package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method, with a value for each of its parameters.
 *
 * @param receiver null if the method is static
 * @param defaults the parameters that keep their defaults, each with a missing value
 * @param overloaded whether its arguments need casts, so that no other overload is called and no array is wrapped
 */
public record Call(
        ClassName owner,
        String method,
        @Nullable Value receiver,
        List<Argument> arguments,
        List<Argument> defaults,
        Linkage linkage,
        boolean throwsChecked,
        boolean overloaded) {
    /** The {@code method} of a call that builds its owner, as on the JVM. A Kotlin function may be named {@code new}. */
    public static final String CONSTRUCTOR = "<init>";

    public String name() {
        return name(owner, method);
    }

    private static String name(ClassName owner, String method) {
        return Wording.name(owner) + "." + method;
    }

    /** How a sentence about it starts. */
    public String description() {
        return description(owner, method);
    }

    public static String description(ClassName owner, String method) {
        return method.equals(CONSTRUCTOR) ? "The constructor of " + Wording.name(owner) : name(owner, method);
    }

    public String id() {
        return owner.canonicalName() + "." + method;
    }

    /** Whether a value is its receiver or an argument. {@link Reach} knows what it gets hold of through those. */
    public boolean takes(Value value) {
        return value.equals(receiver)
                || arguments.stream().anyMatch(argument -> argument.value().equals(value));
    }

    /** Its {@code @ForEach} parameter. */
    public Optional<Argument> forEach() {
        return arguments.stream()
                .filter(argument -> argument.value() instanceof Value.Each)
                .findFirst();
    }

    /** This condition on the event, if it is of the event's class, or of a supertype that the root has no instance of. */
    public Call askedOf(EventType event) {
        boolean unsupplied = receiver instanceof Value.Missing || receiver instanceof Value.Instance;
        boolean ofEvent =
                owner.equals(event.name()) || (unsupplied && event.supertypes().contains(owner));
        return receiver != null && ofEvent ? with(Value.Given.EVENT, arguments, defaults) : this;
    }

    /** Gives the event to the parameter that fits it best: one of its own type, or else one that has nothing else. */
    public Call withEvent(EventType event) {
        Optional<Argument> taker = Stream.concat(arguments.stream(), defaults.stream())
                .filter(argument ->
                        argument.eventType() != null && event.supertypes().contains(argument.eventType()))
                .min(Comparator.comparing((Argument argument) -> !event.name().equals(argument.eventType()))
                        .thenComparing(argument -> argument.type().isPrimitive())
                        .thenComparing(argument -> !(argument.value() instanceof Value.Missing)));
        if (taker.isEmpty()) {
            return this;
        }
        Argument was = taker.get();
        // Java has no overload for each choice of defaults, so there it passes all once it passes one.
        boolean passesAll = !linkage.isBridged() && defaults.contains(was);
        List<Argument> kept = defaults.stream()
                .filter(argument -> !passesAll && !argument.equals(was))
                .toList();
        List<Argument> bound = Stream.concat(arguments.stream(), defaults.stream())
                .filter(argument -> !kept.contains(argument))
                .map(argument -> argument.index() == was.index() ? was.with(Value.Given.EVENT) : argument)
                .sorted(Comparator.comparingInt(Argument::index))
                .toList();
        return with(receiver, bound, kept);
    }

    public Call withArguments(List<Argument> newArguments) {
        return with(receiver, newArguments, defaults);
    }

    private Call with(@Nullable Value newReceiver, List<Argument> newArguments, List<Argument> newDefaults) {
        return new Call(owner, method, newReceiver, newArguments, newDefaults, linkage, throwsChecked, overloaded);
    }

    /** The method that Java calls. A bridge has one for each place of the event, which changes what it takes. */
    public String jvmName() {
        if (!linkage.isBridged()) {
            return linkage.name();
        }
        return linkage.name()
                + (receiver == Value.Given.EVENT ? "_ofEvent" : "")
                + arguments.stream()
                        .filter(argument -> argument.value() == Value.Given.EVENT)
                        .map(argument -> "_event" + argument.index())
                        .collect(Collectors.joining());
    }
}
