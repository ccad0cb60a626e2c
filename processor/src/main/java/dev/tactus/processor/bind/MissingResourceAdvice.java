package dev.tactus.processor.bind;

import dev.tactus.States;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The fix for a parameter that no resource fits, where the game has the object already and a new one would be wrong. */
record MissingResourceAdvice(Inventory inventory, Holders holders) {
    Optional<String> of(Parameter parameter) {
        SourceClass wanted = parameter.type().sourceClass().orElse(null);
        Optional<String> near = inHostedSystem(parameter.request())
                .or(() -> inEvent(parameter))
                .or(() -> inMap(parameter))
                .or(() -> inDispatcher(parameter));
        if (parameter.request().role() == CallRequest.Role.AROUND
                && wanted != null
                && inventory.events().contains(wanted)) {
            return Optional.of("An @Around method gets no event, so take it in a system of the phase.");
        }
        // An event will fill most parameters of handlers, and that needs no walk of the game's classes.
        if (near.isPresent()
                || wanted == null
                || parameter.type().isPlain()
                || inventory.events().contains(wanted)) {
            return near.or(() -> namesake(parameter));
        }
        Resources resources = inventory.resources();
        boolean mayLoop = parameter.request().role() == CallRequest.Role.SYSTEM;
        for (Resources.Entry entry : mayLoop ? holders.byElement().candidates(wanted) : List.<Resources.Entry>of()) {
            if (holders.hasElementsFor(parameter, entry.type(), false)) {
                return Optional.of(Wording.format(
                        "To run once for each element of %s, put @ForEach on the parameter.", entry.member()));
            }
        }
        SourceMember holder =
                inventory.symbols().fieldGraph.reachedFrom(resources.root()).get(wanted);
        if (holder == null || !isGamesOwn(holder) || resources.isOfRoot(holder)) {
            return namesake(parameter);
        }
        SourceType type = holder.valueType();
        boolean each = parameter.forEach().isPresent();
        boolean asElements = mayLoop && holders.hasElementsFor(parameter, type, false);
        return Optional.of(Wording.format(
                        "%s holds %s, but only a member of the root is a resource. Give the root that same object%s. %s",
                        holder,
                        asElements ? "them" : "one",
                        asElements && !each ? ", and put @ForEach on the parameter" : "",
                        resources.fixToAdd(resources.spelt(type), holder.name())))
                .filter(unused -> asElements || (!each && parameter.accepts(type, false)));
    }

    /** A method that overrides one of the engine's, such as {@code processEntity}, gets its arguments from the engine. */
    private Optional<String> inHostedSystem(CallRequest request) {
        SourceFunction first = request.method().declarations().get(0);
        return inventory
                .host()
                .filter(host -> request.role() == CallRequest.Role.SYSTEM && host.hosts(request.owner()))
                .filter(host ->
                        host.hosts(first.owner()) && !Annotations.isMarked(first) && !first.equals(request.function()))
                .filter(host -> !host.entryIn(request.owner()).equals(Optional.of(request.method())))
                .map(host -> Wording.format(
                        "The engine calls %s itself, so put the annotations on the class %s, and not on this method.",
                        request.name(), request.owner()));
    }

    private Optional<String> inEvent(Parameter parameter) {
        return parameter.request().event().stream()
                .flatMap(event -> inventory.symbols().fields(event).stream())
                .filter(field -> parameter.isBare()
                        && !field.owner().isInJdk()
                        && !field.isStatic()
                        && parameter.accepts(field.type(), true))
                .min(Comparator.comparing(field -> !parameter.isNamedLike(field.name())))
                .map(field -> Wording.format("%s is one, so take the event and read it there.", field));
    }

    private static Optional<String> inDispatcher(Parameter parameter) {
        if (parameter.type().qualifiedName().equals(RuntimeNames.PACKAGE + "GameClock")) {
            return Optional.of("Take the Dispatcher, and call its clock().");
        }
        return Optional.of("Take the Dispatcher, and call its inState or setState.")
                .filter(unused ->
                        parameter.isBare() && parameter.type().hasClass(type -> Mirror.isOn(type, States.class)));
    }

    /** A lambda suits any map, whereas the {@code values()} of libGDX's serve for one loop. */
    private Optional<String> inMap(Parameter parameter) {
        return parameter.forEach().stream()
                .flatMap(unused -> inventory.resources().entries().all().stream())
                .filter(entry -> entry.type().hasClass(holders::isMap) && mentions(entry.type(), parameter))
                .findFirst()
                .map(entry -> Wording.format(
                        "%s is a map, which @ForEach does not walk. Give the root an Iterable of them as a resource,"
                                + " such as () -> %s.values().iterator().",
                        entry.member(), entry.name()));
    }

    /** Whether a type or one of its supertypes has a type argument that suits the parameter. */
    private static boolean mentions(SourceType type, Parameter parameter) {
        return type.arguments().stream()
                        .anyMatch(held -> held.kind() == SourceType.Kind.CLASS && parameter.accepts(held, false))
                || type.supertypes().stream().anyMatch(above -> mentions(above, parameter));
    }

    /** The root cannot gain a second member of the parameter's name. */
    private Optional<String> namesake(Parameter parameter) {
        return inventory
                .resources()
                .named(parameter.name())
                .filter(unused -> parameter.isBare())
                .map(entry -> Wording.format(
                        "%s has the type %s, so take that.",
                        entry.member(), inventory.resources().spelt(entry.type())));
    }

    /** The private fields of a library are none that the user could share. */
    private boolean isGamesOwn(SourceMember holder) {
        return holder.owner().packageName().startsWith(inventory.resources().home())
                || holder.visibility() == Declaration.Visibility.PUBLIC;
    }
}
