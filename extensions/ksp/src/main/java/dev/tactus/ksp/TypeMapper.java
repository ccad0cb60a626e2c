package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeAlias;
import com.google.devtools.ksp.symbol.KSTypeArgument;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.Nullability;
import com.google.devtools.ksp.symbol.Variance;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns the types that are written in one place, which KSP shows in Kotlin's terms, into those that Java sees. */
final class TypeMapper {
    private static final Pattern ERROR =
            Pattern.compile("ERROR TYPE: \\W*([\\p{L}\\p{N}_$]+(?:\\.[\\p{L}\\p{N}_$]+)*)");
    private static final Pattern PRIMITIVE_ARRAY =
            Pattern.compile("(kotlin\\.(?:Boolean|Byte|Short|Char|Int|Long|Float|Double))Array");

    private final KspCompilation compilation;
    private final boolean inJava;
    private final Map<String, JavaType> variables;

    TypeMapper(KspCompilation compilation, boolean inJava) {
        this(compilation, inJava, Map.of());
    }

    private TypeMapper(KspCompilation compilation, boolean inJava, Map<String, JavaType> variables) {
        this.compilation = compilation;
        this.inJava = inJava;
        this.variables = variables;
    }

    /** The mapper for the inside of a class or function with these type parameters. */
    TypeMapper declaring(List<KSTypeParameter> parameters, boolean ofFunction) {
        if (parameters.isEmpty()) {
            return this;
        }
        TypeMapper inside = new TypeMapper(compilation, inJava, new HashMap<>(variables));
        for (KSTypeParameter parameter : parameters) {
            JavaType.Parameter declared =
                    new JavaType.Parameter(Nodes.name(parameter), ofFunction, () -> inside.boundsOf(parameter), null);
            inside.variables.put(declared.name, new JavaType.Variable(declared, false));
        }
        return inside;
    }

    private List<JavaType> boundsOf(KSTypeParameter parameter) {
        List<JavaType> bounds = Nodes.stream(parameter.getBounds())
                .map(bound -> argument(bound.resolve()))
                .toList();
        return bounds.isEmpty() ? List.of(compilation.object()) : bounds;
    }

    boolean knows(KSTypeParameter parameter) {
        return variables.containsKey(Nodes.name(parameter));
    }

    List<JavaType> variables(List<KSTypeParameter> parameters) {
        return parameters.stream().map(this::variable).toList();
    }

    private JavaType variable(KSDeclaration parameter) {
        JavaType found = variables.get(Nodes.name(parameter));
        return found != null ? found : compilation.object();
    }

    /** That of a parameter, where Kotlin writes wildcards for what a class declares {@code in} or {@code out}. */
    JavaType parameter(KSType type) {
        return unboxed(type, reference(type, true));
    }

    /** That of a property. */
    JavaType result(KSType type) {
        return unboxed(type, reference(type, false));
    }

    /** That of a function's result. */
    JavaType returned(KSType type) {
        JavaType result = result(type);
        return result.qualifiedName().equals("kotlin.Unit") && !result.isNullable() ? new JavaType.None() : result;
    }

    /** That of a supertype or bound. */
    JavaType argument(KSType type) {
        return reference(type, false);
    }

    /** KSP cannot resolve Java's literal of an inner class of a generic one, but its error names the class. */
    static JavaType classLiteral(KspCompilation compilation, KSType type) {
        JavaType named = new TypeMapper(compilation, false).returned(type).erasure();
        return named instanceof JavaType.Missing missing
                ? compilation
                        .declared(missing.qualifiedName())
                        .<JavaType>map(JavaType.Declared::raw)
                        .orElse(missing)
                : named;
    }

    /** What stands for a value class in Java: the value inside, or the box where null would be ambiguous. */
    static JavaType underlying(JavaType.Declared type, KspClass declared) {
        KSFunctionDeclaration constructor = declared.declaration.getPrimaryConstructor();
        if (constructor == null || constructor.getParameters().isEmpty()) {
            return type;
        }
        JavaType inside = declared.types()
                .result(constructor.getParameters().get(0).getType().resolve());
        JavaType deepest = (JavaType) inside.underlying().orElse(inside);
        return type.isNullable() && (deepest.isPrimitive() || deepest.isNullable())
                ? type
                : deepest.substitute(type.bindings());
    }

    /** A box in Java's source is of unknown nullness to KSP, and a primitive is never null. */
    private static JavaType unboxed(KSType type, JavaType mapped) {
        return type.getNullability() == Nullability.NOT_NULL && !Nodes.isJava(type.getDeclaration())
                ? primitive(mapped)
                : mapped;
    }

    static JavaType primitive(JavaType type) {
        return Subtyping.unboxed(type.qualifiedName())
                .filter(unused -> !type.isNullable())
                .<JavaType>map(keyword -> new JavaType.Primitive(keyword, (JavaType.Declared) type))
                .orElse(type);
    }

    private JavaType reference(KSType type, boolean wildcards) {
        JavaType mapped = notNull(type, wildcards && !suppressesWildcards(type));
        return !inJava && type.isMarkedNullable() ? mapped.orNull() : mapped;
    }

    private static boolean suppressesWildcards(KSType type) {
        return Nodes.stream(type.getAnnotations())
                .anyMatch(annotation -> annotation.getShortName().asString().equals("JvmSuppressWildcards"));
    }

    private JavaType notNull(KSType type, boolean wildcards) {
        KSDeclaration declaration = type.getDeclaration();
        if (type.isError()) {
            Matcher name = ERROR.matcher(type.toString().replaceAll("<[^<>]*>(?=\\.)", ""));
            return new JavaType.Missing(name.find() ? name.group(1) : Nodes.name(declaration));
        }
        if (declaration instanceof KSTypeAlias alias) {
            return expand(alias, type.getArguments(), wildcards);
        }
        if (!(declaration instanceof KSClassDeclaration named)) {
            return variable(declaration);
        }
        String name = Nodes.qualifiedName(named);
        Matcher array = PRIMITIVE_ARRAY.matcher(name);
        if (array.matches()) {
            return new JavaType.Array(primitive(compilation.jdk(javaName(array.group(1)))), false);
        }
        if (name.equals("kotlin.Array")) {
            KSTypeArgument element = type.getArguments().get(0);
            boolean unknown = element.getType() == null || element.getVariance() == Variance.CONTRAVARIANT;
            return new JavaType.Array(
                    unknown ? compilation.object() : reference(element.getType().resolve(), wildcards), false);
        }
        KspClass target = name.startsWith("kotlin.")
                ? compilation.declared(javaName(name)).orElseGet(() -> compilation.classOf(named))
                : compilation.classOf(named);
        return inJava && compilation.resolver.isJavaRawType(type)
                ? JavaType.Declared.raw(target)
                : declared(target, named, type.getArguments(), wildcards);
    }

    private String javaName(String kotlinName) {
        KSName mapped = compilation.resolver.mapKotlinNameToJava(compilation.resolver.getKSNameFromString(kotlinName));
        return mapped == null ? kotlinName : mapped.asString();
    }

    private JavaType expand(KSTypeAlias alias, List<KSTypeArgument> arguments, boolean wildcards) {
        Map<String, JavaType> given = new HashMap<>();
        for (int i = 0; i < Math.min(arguments.size(), alias.getTypeParameters().size()); i++) {
            KSTypeParameter parameter = alias.getTypeParameters().get(i);
            given.put(Nodes.name(parameter), argument(arguments.get(i), parameter, wildcards));
        }
        // Substituting nothing flattens a wildcard of a wildcard.
        return new TypeMapper(compilation, inJava, given)
                .reference(alias.getType().resolve(), wildcards)
                .substitute(Map.of());
    }

    /** KSP lists the arguments of an inner class, and then those of the classes around it. */
    private JavaType.Declared declared(
            KspClass target, KSClassDeclaration named, List<KSTypeArgument> arguments, boolean wildcards) {
        List<KSTypeParameter> parameters = named.getTypeParameters();
        if (arguments.size() < parameters.size()
                || parameters.size() != target.declaration.getTypeParameters().size()) {
            return JavaType.Declared.raw(target);
        }
        List<JavaType> own = IntStream.range(0, parameters.size())
                .mapToObj(i -> argument(arguments.get(i), parameters.get(i), wildcards))
                .toList();
        KspClass outer = target.isInner() ? (KspClass) target.outer().orElseThrow() : null;
        JavaType.Declared around = outer == null
                ? null
                : declared(outer, outer.declaration, arguments.subList(own.size(), arguments.size()), wildcards);
        return new JavaType.Declared(target, own, around, false);
    }

    private JavaType argument(KSTypeArgument argument, KSTypeParameter parameter, boolean wildcards) {
        if (argument.getVariance() == Variance.STAR || argument.getType() == null) {
            return new JavaType.Wildcard(null, null);
        }
        KSType written = argument.getType().resolve();
        boolean projected = argument.getVariance() != Variance.INVARIANT;
        Variance variance = projected || inJava ? argument.getVariance() : parameter.getVariance();
        JavaType type =
                reference(written, variance == Variance.CONTRAVARIANT || (wildcards && variance == Variance.COVARIANT));
        boolean implied = wildcards && !suppressesWildcards(written);
        if (variance == Variance.COVARIANT && (projected || (implied && hasSubtypes(type)))) {
            return new JavaType.Wildcard(type.qualifiedName().equals("java.lang.Object") ? null : type, null);
        }
        if (variance == Variance.CONTRAVARIANT
                && (projected || (implied && !type.qualifiedName().equals("java.lang.Object")))) {
            return new JavaType.Wildcard(null, type);
        }
        return type;
    }

    private static boolean hasSubtypes(JavaType type) {
        if (type instanceof JavaType.Declared declared) {
            return !declared.declaration().isFinal()
                    || declared.declaration().kind() == SourceClass.Kind.ENUM
                    || declared.given().stream().anyMatch(JavaType.Wildcard.class::isInstance);
        }
        return type.kind() != SourceType.Kind.ARRAY;
    }
}
