package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSType;
import com.squareup.kotlinpoet.AnnotationSpec;
import com.squareup.kotlinpoet.ClassName;
import com.squareup.kotlinpoet.CodeBlock;
import com.squareup.kotlinpoet.CodeBlocks;
import com.squareup.kotlinpoet.FileSpec;
import com.squareup.kotlinpoet.FunSpec;
import com.squareup.kotlinpoet.KModifier;
import com.squareup.kotlinpoet.TypeSpec;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Host;
import dev.tactus.processor.model.Linkage;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes the Kotlin object through which a dispatcher makes the calls that Java cannot. */
record BridgeWriter(KspClass root) {
    /** Java minds none of these, and the user has asked for each call. */
    private static final List<String> SUPPRESSED =
            List.of("DEPRECATION", "DEPRECATION_ERROR", "OPT_IN_USAGE", "OPT_IN_USAGE_ERROR", "UNCHECKED_CAST");

    /** Empty if Java can do it all. */
    Optional<FileSpec> write(Plan plan) {
        List<Call> calls = new ArrayList<>(plan.calls().toList());
        Map<String, FunSpec> functions = new TreeMap<>();
        Stream<Value> host = Stream.ofNullable(plan.schedule().host()).map(Host::value);
        for (Value value : Stream.concat(plan.values(), host).distinct().toList()) {
            if (value instanceof Value.Instance instance) {
                calls.add(instance.constructor());
            } else if (value instanceof Value.Resource resource
                    && resource.getter() != null
                    && resource.getter().isBridged()) {
                functions.put(resource.getter().name(), read(resource.getter()));
            }
        }
        calls.stream()
                .filter(call -> call.linkage().isBridged())
                .forEach(call -> functions.put(call.jvmName(), new BridgeCall(this, call).write()));
        if (functions.isEmpty()) {
            return Optional.empty();
        }
        String name = plan.schedule().root().dispatcher().simpleName() + Linkage.BRIDGE_SUFFIX;
        TypeSpec object = TypeSpec.objectBuilder(name)
                .addKdoc(
                        "The calls of the schedule of `%L` that Java cannot make. Tactus generates this object.",
                        root.name())
                .addModifiers(KModifier.INTERNAL)
                .addAnnotation(ClassName.bestGuess(Annotations.GENERATED))
                .addAnnotation(suppression())
                .addFunctions(functions.values())
                .build();
        return Optional.of(FileSpec.builder(root.packageName(), name)
                .indent("    ")
                .addType(object)
                .build());
    }

    static AnnotationSpec suppression() {
        return AnnotationSpec.builder(new ClassName("kotlin", "Suppress"))
                .addMember(CodeBlocks.joinToCode(
                        SUPPRESSED.stream().map(key -> CodeBlock.of("%S", key)).toList()))
                .build();
    }

    /** The {@code @JvmName} keeps Kotlin from adding to the name of one that takes a value class. */
    static FunSpec.Builder function(String name) {
        return FunSpec.builder(name)
                .addAnnotation(new ClassName("kotlin.jvm", "JvmStatic"))
                .addAnnotation(AnnotationSpec.builder(new ClassName("kotlin.jvm", "JvmName"))
                        .addMember("%S", name)
                        .build());
    }

    private FunSpec read(Linkage getter) {
        KotlinTypes types = KotlinTypes.AS_WRITTEN;
        return function(getter.name())
                .addTypeVariables(root.declaration.getTypeParameters().stream()
                        .map(types::declarationOf)
                        .toList())
                .addParameter("root", KotlinTypes.ownType(root.declaration))
                .returns(types.of(typeOf(getter)))
                .addStatement("return root.%N", Nodes.name(((Getter) getter.function()).property))
                .build();
    }

    /** That of a property of the root. */
    KSType typeOf(Linkage getter) {
        Getter function = (Getter) getter.function();
        return function.owner().equals(root)
                        || !root.declaration.getTypeParameters().isEmpty()
                ? function.property.getType().resolve()
                : function.property.asMemberOf(root.declaration.asStarProjectedType());
    }
}
