package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.source.Members;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gathers the members that a class has once it is compiled, with those that Kotlin adds for objects and properties. */
final class MemberCollector {
    private final KspClass type;
    private final List<SourceFunction> functions = new ArrayList<>();
    private final List<SourceFunction> constructors = new ArrayList<>();
    private final List<SourceProperty> properties = new ArrayList<>();

    private MemberCollector(KspClass type) {
        this.type = type;
    }

    static Members membersOf(KspClass type) {
        return new MemberCollector(type).collect();
    }

    private Members collect() {
        declarations().forEach(this::add);
        if (!type.isKotlin() && type.kind() == SourceClass.Kind.RECORD) {
            addComponents();
        }
        if (type.isObject() && !type.declaration.isCompanionObject()) {
            properties.add(new ObjectField(type, type.declaration, "INSTANCE", type));
        }
        if (type.declaration.getOrigin() == Origin.KOTLIN) {
            // The copies from the companion go where they are written.
            functions.sort(Comparator.comparingInt(function -> Nodes.line(((KspFunction) function).node())));
        }
        return new Members(functions, constructors, properties);
    }

    private List<KSDeclaration> declarations() {
        List<KSDeclaration> all = Nodes.list(type.compilation.resolver.getDeclarationsInSourceOrder(type.declaration));
        return type.declaration.getOrigin() == Origin.JAVA ? JavaText.inOrder(all) : all;
    }

    private void add(KSDeclaration declaration) {
        if (declaration instanceof KSFunctionDeclaration function) {
            addFunction(function);
        } else if (declaration instanceof KSPropertyDeclaration property) {
            addProperty(property);
        } else if (declaration instanceof KSClassDeclaration nested) {
            if (nested.getClassKind() == ClassKind.ENUM_ENTRY) {
                properties.add(new ObjectField(type, nested, Nodes.name(nested), type));
            } else if (nested.isCompanionObject()) {
                addCompanion(type.compilation.classOf(nested));
            }
        }
    }

    private void addFunction(KSFunctionDeclaration function) {
        DeclaredFunction member = new DeclaredFunction(type, type.types(), function, false);
        if (!member.isConstructor()) {
            functions.add(member);
        } else if (!type.isObject() && !type.isValue()) {
            constructors.add(member);
        }
    }

    private void addProperty(KSPropertyDeclaration property) {
        if (!Nodes.standsAlone(property)
                || (Nodes.name(property).equals("entries") && type.kind() == SourceClass.Kind.ENUM)) {
            return;
        }
        KspProperty member = new KspProperty(type, property, type.isObject());
        member.getter().ifPresent(functions::add);
        properties.add(member);
    }

    private void addCompanion(KspClass companion) {
        properties.add(new ObjectField(type, companion.declaration, companion.name(), companion));
        for (SourceFunction function : companion.functions()) {
            if (function instanceof DeclaredFunction declared && declared.isCopiedToOuterClass()) {
                functions.add(new DeclaredFunction(type, companion.types(), declared.declaration, true));
            }
        }
        for (SourceProperty property : companion.properties()) {
            if (property.getter().isEmpty() && property instanceof KspProperty field) {
                properties.add(new KspProperty(type, field.declaration, true));
            }
        }
    }

    /** KSP shows only the accessor of a record's component, whose name is that of a parameter of a constructor. */
    private void addComponents() {
        Map<String, SourceFunction> accessors = new HashMap<>();
        functions.stream()
                .filter(function ->
                        !function.isStatic() && function.parameters().isEmpty())
                .forEach(function -> accessors.putIfAbsent(function.name(), function));
        properties.removeIf(field -> !field.isStatic());
        constructors.stream()
                .map(SourceFunction::parameters)
                .filter(all -> all.stream().allMatch(parameter -> accessors.containsKey(parameter.name())))
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of())
                .forEach(parameter -> properties.add(new RecordField(
                        type, (KspParameter) parameter, Objects.requireNonNull(accessors.get(parameter.name())))));
    }
}
