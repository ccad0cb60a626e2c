package dev.tactus.processor.collect;

import com.palantir.javapoet.TypeName;
import dev.tactus.processor.declare.HiddenFunctions;
import dev.tactus.processor.declare.SafetyReader;
import dev.tactus.processor.lookup.Access;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.Linkage;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Sorts the members of a root into its resources and those that its dispatcher cannot read. */
final class ResourceReader {
    private static final String REMOVE_THROWS = "Remove its throws clause.";

    /** By name. */
    final Map<String, Resources.Entry> readable = new TreeMap<>();

    final List<Resources.Hidden> hidden = new ArrayList<>();
    private final Symbols symbols;
    private final SourceClass root;
    private final Access access;
    private final Linker linker;

    ResourceReader(Symbols symbols, SourceClass root) {
        this.symbols = symbols;
        this.root = root;
        this.access = new Access(root);
        this.linker = new Linker(symbols.compilation, RootReader.dispatcherName(root), "_read");
        symbols.fields(root).forEach(this::addField);
        if (root.isInterface()) {
            addAccessors();
        }
    }

    /** The getter of a Kotlin property has come with its field. */
    private void addAccessors() {
        Set<String> getters = symbols.fields(root).stream()
                .flatMap(field -> field.getter().stream())
                .map(SourceFunction::name)
                .collect(Collectors.toSet());
        for (Method method : symbols.methods(root)) {
            if (method.element().isAccessor() && !getters.contains(method.name())) {
                add(method.element(), Value.Resource.Access.METHOD, SafetyReader.declaredOn(method, symbols), true);
            }
        }
    }

    /** A mark on the field's accessor, or on one that the accessor overrides, holds for the field. */
    private void addField(SourceProperty field) {
        Optional<Method> accessor = accessor(field.name());
        Optional<Method> getter = accessor(Kotlin.getterOf(field.name()));
        Optional<Safety> safety = SafetyReader.declaredOn(field)
                .or(() -> accessor.or(() -> getter).flatMap(method -> SafetyReader.declaredOn(method, symbols)));
        if (root.kind() == SourceClass.Kind.RECORD && !field.isStatic()) {
            accessor.map(Method::element)
                    .ifPresent(method -> add(
                            method,
                            Value.Resource.Access.METHOD,
                            SafetyReader.declaredOn(method).or(() -> safety),
                            false));
        } else if (field.getter().isPresent()) {
            // Another module's val may gain a getter without this one being compiled again.
            boolean replaceable = !field.isFinal() || !field.owner().isCompiledWith(root);
            add(field, Value.Resource.Access.PROPERTY, safety, replaceable);
        } else {
            var reading = field.isStatic() ? Value.Resource.Access.STATIC_FIELD : Value.Resource.Access.FIELD;
            add(field, reading, safety, !field.isFinal());
        }
    }

    private Optional<Method> accessor(String name) {
        return symbols.methods(root, name).stream()
                .filter(method -> method.element().isAccessor())
                .findFirst();
    }

    private void add(SourceMember member, Value.Resource.Access reading, Optional<Safety> marked, boolean replaceable) {
        SourceType declared = member.valueType();
        boolean accessible = member.getter().map(this::canCall).orElseGet(() -> canRead(member));
        // The root often keeps its own dispatcher, which does not exist yet.
        if (declared.parts().stream().anyMatch(part -> RootReader.isDispatcherOf(root, part))
                || (!accessible && declared.missingPart().isPresent())) {
            return;
        }
        UnresolvedType.refuse(declared, Site.of(member));
        SourceType type = member.valueTypeIn(root.type());
        boolean throwsChecked =
                member instanceof SourceFunction method && symbols.throwsChecked(method.signatureIn(root.type()));
        if (!accessible) {
            hidden.add(new Resources.Hidden(member, type, fixToRead(member)));
        } else if (throwsChecked || !access.allows(type)) {
            hidden.add(new Resources.Hidden(member, type, throwsChecked ? REMOVE_THROWS : "Make its type public."));
        } else {
            Safety safety = marked.orElseGet(() -> SafetyReader.of(type, symbols));
            Linkage linkage = member.getter().map(getter -> link(getter, type)).orElse(null);
            TypeName written = type.underlying().orElse(type).name();
            boolean hasFields = symbols.fieldGraph.hasFields(type);
            var value = new Value.Resource(member.name(), written, reading, replaceable, safety, hasFields, linkage);
            readable.putIfAbsent(member.name(), new Resources.Entry(value, member, type));
        }
    }

    private boolean canRead(SourceMember member) {
        return access.allows(member)
                && Access.whereLost(member, root, symbols).isEmpty()
                && !(member instanceof SourceFunction method && method.barrier().isPresent());
    }

    private boolean canCall(SourceFunction getter) {
        return access.allows(getter)
                && (getter.barrier().isEmpty() || linker.canBridge(root, getter))
                && !symbols.throwsChecked(getter.signature());
    }

    private Linkage link(SourceFunction getter, SourceType type) {
        boolean bridged = getter.barrier().isPresent()
                || type.underlying().isPresent()
                || (getter.mayHaveBarrier() && linker.canBridge(root, getter));
        return linker.link(root, getter, bridged, Map.of());
    }

    private String fixToRead(SourceMember member) {
        boolean isNear = member.owner().packageName().equals(root.packageName());
        return member.getter()
                .filter(getter -> !linker.hasBridge() && access.allows(getter))
                .flatMap(SourceFunction::barrier)
                .map(reason -> "Its getter " + reason + ". " + HiddenFunctions.USE_KSP + ".")
                .or(member::concealment)
                .or(() -> member.getter()
                        .filter(getter -> symbols.throwsChecked(getter.signature()))
                        .map(unused -> REMOVE_THROWS))
                .orElse(isNear ? "Make it package-private or public." : "Make it public.");
    }
}
