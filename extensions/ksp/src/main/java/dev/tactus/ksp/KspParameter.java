package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSContextParameter;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Nullability;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A parameter, a context parameter, or the receiver of an extension function. */
final class KspParameter extends KspDeclaration implements SourceParameter {
    private static final Pattern MADE_UP = Pattern.compile("p\\d+");

    private final DeclaredFunction function;

    private final KSAnnotated node;
    private final String name;
    private final KSTypeReference type;

    private KspParameter(DeclaredFunction function, KSAnnotated node, String name, KSTypeReference type) {
        super(function.compilation);
        this.function = function;
        this.node = node;
        this.name = name;
        this.type = type;
    }

    static List<SourceParameter> allOf(DeclaredFunction function) {
        List<SourceParameter> all = new ArrayList<>();
        if (Nodes.SHOWS_CONTEXT) {
            for (KSContextParameter each : function.declaration.getContextParameters()) {
                all.add(new KspParameter(function, each, spelt(each.getName()), each.getType()));
            }
        }
        KSTypeReference receiver = function.declaration.getExtensionReceiver();
        if (receiver != null) {
            all.add(new KspParameter(function, receiver, Kotlin.RECEIVER, receiver));
        }
        for (KSValueParameter each : function.declaration.getParameters()) {
            all.add(new KspParameter(function, each, spelt(each.getName()), each.getType()));
        }
        return List.copyOf(all);
    }

    private static String spelt(@Nullable KSName name) {
        return name == null || name.asString().startsWith("<") ? Kotlin.UNNAMED : name.asString();
    }

    @Override
    KSNode node() {
        return node instanceof KSValueParameter ? node : function.node();
    }

    @Override
    List<KSAnnotated> annotated() {
        return List.of(node);
    }

    /** KSP also shows the marks that Kotlin puts on the field of a constructor's {@code val}. */
    @Override
    public List<SourceAnnotation> annotations() {
        return super.annotations().stream()
                .filter(annotation -> !isForField(annotation))
                .toList();
    }

    static boolean isForField(SourceAnnotation annotation) {
        return List.of("dev.tactus.Shared", "dev.tactus.SerialOnly").contains(annotation.qualifiedName());
    }

    @Override
    public boolean isReceiver() {
        return node instanceof KSTypeReference;
    }

    @Override
    public boolean isContext() {
        return !isReceiver() && !(node instanceof KSValueParameter);
    }

    boolean isVararg() {
        return node instanceof KSValueParameter parameter && parameter.isVararg();
    }

    /** That of one element, if it is a vararg. */
    KSType declaredType() {
        return type.resolve();
    }

    JavaType typeBy(TypeMapper types) {
        JavaType declared = types.parameter(declaredType());
        return isVararg() ? new JavaType.Array(declared, false) : declared;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean hasName() {
        return !isReceiver()
                && !name.equals(Kotlin.UNNAMED)
                && !(node.getOrigin() == Origin.JAVA_LIB
                        && MADE_UP.matcher(name()).matches());
    }

    @Override
    public boolean hasDefault() {
        return topLevel().isKotlin() && node instanceof KSValueParameter parameter && parameter.getHasDefault();
    }

    @Override
    public boolean refusesNull() {
        return topLevel().isKotlin() && declaredType().getNullability() == Nullability.NOT_NULL;
    }

    @Override
    public Optional<Declaration> enclosing() {
        return Optional.of(function);
    }

    @Override
    public boolean isStatic() {
        return false;
    }
}
