package dev.tactus.processor.bind;

import com.palantir.javapoet.TypeName;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.lookup.Access;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.TypeIndex;
import dev.tactus.processor.model.Holder;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognises the resources that {@code @ForEach} can walk. */
final class Holders {
    private static final String GDX_ARRAY = "com.badlogic.gdx.utils.Array";
    private static final List<String> OF_MAPS = List.of("containsKey", "keyAt", "keySet");

    /** The libraries whose {@code get(int)} takes a position, and whose iterators are shared or made for each loop. */
    private static final List<String> INDEXING_PACKAGES =
            List.of("com.badlogic.", "com.artemis.", "com.github.quillraven.fleks.");

    /**
     * How a type holds its elements, their type, and the members that a loop uses.
     *
     * @param isLastResort whether it is an {@code Iterable} without {@code get(int)} and {@code size}
     */
    record Found(Holder.Kind kind, SourceType element, List<SourceMember> members, boolean isLastResort) {
        Found(Holder.Kind kind, SourceType element, List<SourceMember> members) {
            this(kind, element, members, false);
        }
    }

    private final Symbols symbols;
    private final Resources resources;
    private final Map<SourceType, Optional<Found>> known = new HashMap<>();
    private @Nullable TypeIndex<Resources.Entry> byElement;

    Holders(Symbols symbols, Resources resources) {
        this.symbols = symbols;
        this.resources = resources;
    }

    /** The resources that can be walked, by the type of their elements. */
    TypeIndex<Resources.Entry> byElement() {
        if (byElement == null) {
            TypeIndex<Resources.Entry> index = new TypeIndex<>(symbols);
            resources
                    .entries()
                    .all()
                    .forEach(entry -> of(entry.type()).ifPresent(found -> index.add(found.element(), entry)));
            byElement = index;
        }
        return byElement;
    }

    Optional<Found> of(SourceType type) {
        return known.computeIfAbsent(type, this::find);
    }

    boolean hasElementsFor(Parameter parameter, SourceType type, boolean strictly) {
        return of(type).filter(found -> parameter.accepts(found.element(), strictly))
                .isPresent();
    }

    private Optional<Found> find(SourceType type) {
        if (type.qualifiedName().equals(RuntimeNames.POPULATION)) {
            return Optional.of(new Found(Holder.Kind.POPULATION, type.firstArgument(), List.of()));
        }
        return switch (type.kind()) {
            case ARRAY ->
                Optional.of(new Found(Holder.Kind.ARRAY, type.arguments().get(0), List.of()));
            case VARIABLE ->
                type.supertypes().stream()
                        .flatMap(bound -> find(bound).stream())
                        .findFirst();
            case CLASS ->
                type.underlying().isPresent()
                        ? Optional.empty()
                        : ofClass(type.capture(), type.sourceClass().orElseThrow());
            default -> Optional.empty();
        };
    }

    /** The {@code get(int)} of any other {@code Iterable} may take an id, so its iterator knows best. */
    private Optional<Found> ofClass(SourceType type, SourceClass owner) {
        if (isMap(owner)) {
            return Optional.empty();
        }
        Optional<Found> indexed = indexed(type, owner);
        if (!symbols.isSubclass(owner, Iterable.class) || (indexed.isPresent() && hasPositions(owner))) {
            return indexed;
        }
        return type.viewAs(Iterable.class.getName())
                .map(view -> new Found(Holder.Kind.ITERABLE, view.firstArgument(), List.of(), indexed.isEmpty()));
    }

    private boolean hasPositions(SourceClass type) {
        return symbols.isSubclass(type, List.class)
                || symbols.methods(type, "get").stream()
                        .flatMap(get -> get.declarations().stream())
                        .filter(Holders::isGet)
                        .anyMatch(get ->
                                INDEXING_PACKAGES.stream().anyMatch(get.owner().qualifiedName()::startsWith));
    }

    private Optional<Found> indexed(SourceType type, SourceClass owner) {
        Optional<SourceFunction> get =
                usable(owner, "get").filter(Holders::isGet).findFirst();
        if (get.isEmpty()) {
            return Optional.empty();
        }
        SourceType element = get.get().signatureIn(type).result();
        Holder.Kind byMethod = symbols.isSubclass(owner, List.class) ? Holder.Kind.LIST : Holder.Kind.SIZE_METHOD;
        Holder.Kind byField = type.viewAs(GDX_ARRAY).isPresent() ? Holder.Kind.GDX_ARRAY : Holder.Kind.SIZE_FIELD;
        return usable(owner, "size")
                .filter(size ->
                        size.parameters().isEmpty() && size.signature().result().is(TypeName.INT))
                .map(size -> new Found(byMethod, element, List.of(get.get(), size)))
                .findFirst()
                .or(() -> symbols.fields(owner).stream()
                        .filter(size ->
                                size.name().equals("size") && size.type().is(TypeName.INT) && isUsable(size, owner))
                        .map(size -> new Found(byField, element, List.of(get.get(), size)))
                        .findFirst());
    }

    /** A map with {@code int} keys has the shape of a list, but its keys are no indices. */
    boolean isMap(SourceClass type) {
        if (symbols.isSubclass(type, List.class)) {
            return false;
        }
        boolean puts = symbols.methods(type, "put").stream()
                .anyMatch(put -> put.element().parameters().size() == 2);
        return OF_MAPS.stream().anyMatch(name -> !symbols.methods(type, name).isEmpty())
                || (puts && symbols.methods(type, "add").isEmpty() && !symbols.isSubclass(type, Iterable.class));
    }

    private Stream<SourceFunction> usable(SourceClass owner, String name) {
        return symbols.methods(owner, name).stream()
                .map(Method::element)
                .filter(method -> isUsable(method, owner)
                        && method.barrier().isEmpty()
                        && !symbols.throwsChecked(method.signature()));
    }

    private boolean isUsable(SourceMember member, SourceClass holder) {
        return !member.isStatic()
                && resources.access.allows(member)
                && Access.whereLost(member, holder, symbols).isEmpty();
    }

    private static boolean isGet(SourceFunction method) {
        SourceFunction.Signature signature = method.signature();
        return signature.parameters().size() == 1
                && signature.parameters().get(0).is(TypeName.INT)
                && signature.result().kind() != SourceType.Kind.VOID;
    }
}
