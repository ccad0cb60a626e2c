package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSFunction;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.squareup.kotlinpoet.ClassName;
import com.squareup.kotlinpoet.CodeBlock;
import com.squareup.kotlinpoet.CodeBlocks;
import com.squareup.kotlinpoet.FunSpec;
import com.squareup.kotlinpoet.MemberName;
import com.squareup.kotlinpoet.NameAllocator;
import com.squareup.kotlinpoet.TypeName;
import com.squareup.kotlinpoet.TypeNames;
import com.squareup.kotlinpoet.WildcardTypeName;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One function of a bridge. Java holds a resource of a value class as the value inside, which is what such a parameter
 * takes, so nothing is boxed. An event or element is a box already, and is passed as {@code Any}.
 */
final class BridgeCall {
    private static final MemberName SECONDS =
            new MemberName(new ClassName("kotlin.time", "Duration", "Companion"), "seconds", true);

    private final BridgeWriter bridge;
    private final Call call;
    private final SourceClass owner;
    private final KspFunction function;
    private final KotlinTypes types;
    private final FunSpec.Builder spec;
    private final NameAllocator names = new NameAllocator();

    BridgeCall(BridgeWriter bridge, Call call) {
        this.bridge = bridge;
        this.call = call;
        this.owner = (SourceClass) call.linkage().owner();
        this.function = (KspFunction) call.linkage().function();
        this.spec = BridgeWriter.function(call.jvmName());
        this.types = new KotlinTypes(fixedVariables());
    }

    /** A bridge cannot pass a type on to a reified parameter, so there it names what the arguments have settled. */
    private Map<String, TypeName> fixedVariables() {
        List<KSTypeParameter> variables = function.node().getTypeParameters();
        if (variables.stream().noneMatch(KSTypeParameter::isReified)) {
            return Map.of();
        }
        return variables.stream()
                .collect(Collectors.toMap(
                        Nodes::name,
                        variable -> call.linkage().inferred().get(Nodes.name(variable)) instanceof JavaType settled
                                ? KotlinTypes.of(settled, function.compilation)
                                : KotlinTypes.AS_WRITTEN.boundOf(variable)));
    }

    FunSpec write() {
        Stream.concat(
                        call.receiver() != null ? declaration().getTypeParameters().stream() : Stream.empty(),
                        function.node().getTypeParameters().stream().filter(this::isInferred))
                .filter(variable -> !types.fixed().containsKey(Nodes.name(variable)))
                .forEach(variable -> spec.addTypeVariable(types.declarationOf(variable)));
        Optional<CodeBlock> target = target();
        CodeBlock body = function instanceof DeclaredFunction declared
                ? invocation(declared, target)
                : reference(target, Nodes.name(function.node()));
        if (function.isConstructor()) {
            spec.returns(KotlinTypes.of(declaration()));
        } else if (function.signature().result().kind() == SourceType.Kind.VOID) {
            return spec.addStatement("%L", body).build();
        } else {
            spec.returns(TypeNames.BOOLEAN);
        }
        return spec.addStatement("return %L", body).build();
    }

    private KSClassDeclaration declaration() {
        return ((KspClass) owner).declaration;
    }

    /** What it is called on, which a top-level function has none of. */
    private Optional<CodeBlock> target() {
        if (!(owner instanceof KspClass type)) {
            return Optional.empty();
        }
        if (call.receiver() == null) {
            return Optional.of(CodeBlock.of("%T", KotlinTypes.of(type.declaration)));
        }
        boolean boxed = type.isValue() && !(call.receiver() instanceof Value.Resource);
        return Optional.of(parameter(Wording.decapitalize(type.name()), KotlinTypes.ownType(type.declaration), boxed));
    }

    /** Arguments go by name, which leaves out defaults, and keeps most namesakes of the function from fitting. */
    private CodeBlock invocation(DeclaredFunction declared, Optional<CodeBlock> target) {
        List<CodeBlock> context = new ArrayList<>();
        Optional<CodeBlock> extended = Optional.empty();
        List<CodeBlock> arguments = new ArrayList<>();
        for (Argument argument : call.arguments()) {
            KspParameter parameter = (KspParameter) declared.parameters().get(argument.index());
            CodeBlock value = value(declared, parameter, argument);
            if (parameter.isContext()) {
                context.add(value);
            } else if (parameter.isReceiver()) {
                extended = Optional.of(value);
            } else if (declared.owner().isKotlin()) {
                arguments.add(CodeBlock.of("%N = %L", parameter.name(), value));
            } else {
                arguments.add(parameter.isVararg() ? CodeBlock.of("*%L", value) : value);
            }
        }
        CodeBlock rest = CodeBlock.of("%L(%L)", typeArguments(), CodeBlocks.joinToCode(arguments));
        CodeBlock whole = extended.map(receiver -> onReceiver(receiver, target, rest))
                .orElseGet(() -> CodeBlock.of(
                        "%L%L",
                        declared.isConstructor() ? target.orElseThrow() : reference(target, declared.name()), rest));
        return context.isEmpty() ? whole : CodeBlock.of("context(%L) { %L }", CodeBlocks.joinToCode(context), whole);
    }

    private CodeBlock reference(Optional<CodeBlock> target, String name) {
        return target.map(found -> CodeBlock.of("%L.%N", found, name))
                .orElseGet(() -> CodeBlock.of("%M", new MemberName(owner.packageName(), name)));
    }

    /** The call of an extension, which is a member of the target if there is one. */
    private CodeBlock onReceiver(CodeBlock receiver, Optional<CodeBlock> target, CodeBlock rest) {
        return target.map(found -> CodeBlock.of("with(%L) { %L.%N%L }", found, receiver, function.name(), rest))
                .orElseGet(() -> CodeBlock.of(
                        "%L.%M%L", receiver, new MemberName(owner.packageName(), function.name(), true), rest));
    }

    private CodeBlock value(DeclaredFunction declared, KspParameter parameter, Argument argument) {
        String name = parameter.isReceiver()
                ? "receiver"
                : parameter.name().equals(Kotlin.UNNAMED) ? "given" : parameter.name();
        boolean isValueClass = declared.signature()
                .parameters()
                .get(argument.index())
                .underlying()
                .isPresent();
        if (argument.value() == Value.Given.DT && isValueClass) {
            return CodeBlock.of("%L.%M", parameter(name, TypeNames.DOUBLE, false), SECONDS);
        }
        KSType type = typeOf(declared, parameter);
        if (argument.value() instanceof Value.Resource resource && resource.getter() != null) {
            KSType own = bridge.typeOf(resource.getter());
            if (isValueClass(own) || KotlinTypes.mentions(type, types.fixed().keySet())) {
                return parameter(name, types.of(own), false);
            }
        }
        if (type.isError()) {
            // Only the dispatcher's own class does not exist yet.
            return parameter(
                    name,
                    new ClassName(
                            bridge.root().packageName(),
                            TypeMapper.classLiteral(function.compilation, type)
                                    .qualifiedName()
                                    .replaceFirst(".*\\.", "")),
                    false);
        }
        return parameter.isVararg()
                ? parameter(name, arrayOf(type), false)
                : parameter(
                        name,
                        types.of(type),
                        isValueClass(type)
                                || KotlinTypes.mentions(type, types.fixed().keySet()));
    }

    private boolean isValueClass(KSType type) {
        return TypeMapper.classLiteral(function.compilation, type).underlying().isPresent();
    }

    private TypeName arrayOf(KSType element) {
        return TypeMapper.classLiteral(function.compilation, element).isPrimitive()
                ? new ClassName("kotlin", Nodes.name(element.getDeclaration()) + "Array")
                : KotlinTypes.applied(TypeNames.ARRAY, List.of(WildcardTypeName.producerOf(types.of(element))));
    }

    /** That of a parameter, in the class that the function is called on. */
    private KSType typeOf(DeclaredFunction declared, KspParameter parameter) {
        if (declared.owner().type().arguments().isEmpty()
                || !owner.type().arguments().isEmpty()
                || declared.isStatic()
                || parameter.isVararg()
                || parameter.isContext()) {
            return parameter.declaredType();
        }
        KSFunction seen = declared.declaration.asMemberOf(declaration().asStarProjectedType());
        return Objects.requireNonNull(
                parameter.isReceiver()
                        ? seen.getExtensionReceiverType()
                        : seen.getParameterTypes()
                                .get(declared.declaration.getParameters().indexOf(parameter.node())));
    }

    /** Declares a parameter, and returns what reads it. */
    private CodeBlock parameter(String suggestion, TypeName type, boolean boxed) {
        String name = names.newName(suggestion);
        spec.addParameter(name, boxed ? TypeNames.ANY.copy(type.isNullable(), List.of()) : type);
        return boxed ? CodeBlock.of("(%N as %T)", name, type) : CodeBlock.of("%N", name);
    }

    private boolean isInferred(KSTypeParameter variable) {
        return call.arguments().stream()
                .map(argument -> ((KspParameter) function.parameters().get(argument.index())).declaredType())
                .anyMatch(type -> KotlinTypes.mentions(type, Set.of(Nodes.name(variable))));
    }

    /** A type parameter that no argument settles gets its bound. */
    private CodeBlock typeArguments() {
        List<KSTypeParameter> variables = function.node().getTypeParameters();
        if (variables.stream().allMatch(this::isInferred)) {
            return CodeBlock.of("");
        }
        List<CodeBlock> arguments = variables.stream()
                .map(variable -> isInferred(variable) ? CodeBlock.of("_") : CodeBlock.of("%T", types.boundOf(variable)))
                .toList();
        return CodeBlock.of("<%L>", CodeBlocks.joinToCode(arguments));
    }
}
