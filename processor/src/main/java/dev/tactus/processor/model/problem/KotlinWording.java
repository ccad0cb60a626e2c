package dev.tactus.processor.model.problem;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tactus.processor.model.Wording;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** How a message on a line of Kotlin says what others say in Java. */
public final class KotlinWording {
    private static final Pattern CLASS_LITERAL = Pattern.compile("(?<=[\\p{L}\\p{N}_])\\.class\\b");

    private static final Pattern PRIMITIVE = Pattern.compile(
            "(?<=returns |whose type is |or add )(boolean|byte|short|char|int|long|float|double)(?=[,.:])");

    /** Applied in this order. */
    private static final List<Map.Entry<String, String>> PHRASES = List.of(
            Map.entry("package-private or public", "internal or public"),
            Map.entry("its throws clause", "its @Throws"),
            Map.entry("Open the field to the package", "Make the property internal"),
            Map.entry("packages = {", "packages = ["),
            Map.entry("\"}", "\"]"),
            Map.entry("Make it void.", "Make it return Unit."),
            Map.entry("a void run or update", "a run or update that returns Unit"),
            Map.entry("Make it final", "Make it a plain val"),
            Map.entry("the field transient", "the property @Transient"),
            Map.entry("those fields transient", "those properties @Transient"),
            Map.entry("Make it static", "Move it to an object"),
            Map.entry("Declare the class static", "Take inner off the class"),
            Map.entry("Make its methods static", "Make it an object"),
            Map.entry("Make the method static", "Move the function to an object"),
            Map.entry("make the method static", "move the function to an object"),
            Map.entry("write a static system", "write a top-level system"),
            Map.entry("an inner class that is not static", "an inner class"),
            Map.entry("which is a field", "which is a property"),
            Map.entry("a boolean method", "a function that returns Boolean"),
            Map.entry("bare float or double", "bare Float, Double or Duration"),
            Map.entry("return boolean", "return Boolean"),
            Map.entry("with ? for any", "with * for any"),
            Map.entry("Move it to the field", "Move it to the property"),
            Map.entry("class, record or interface", "class or interface"));

    private KotlinWording() {}

    public static Problem translate(Problem problem) {
        return problem.reworded(translate(problem.cause()), translate(problem.fix()));
    }

    private static String translate(String java) {
        String text = CLASS_LITERAL.matcher(java).replaceAll("::class");
        text = PRIMITIVE.matcher(text).replaceAll(found -> Wording.capitalize(found.group()));
        for (Map.Entry<String, String> phrase : PHRASES) {
            text = text.replace(phrase.getKey(), phrase.getValue());
        }
        return text;
    }

    /** A type without packages, such as {@code List<Int>} or {@code FloatArray}. */
    public static String type(TypeName type) {
        if (type.isPrimitive() || type.isBoxedPrimitive()) {
            return Wording.capitalize(type.unbox().toString());
        }
        if (type instanceof ArrayTypeName array) {
            String component = type(array.componentType());
            return array.componentType().isPrimitive() ? component + "Array" : "Array<" + component + ">";
        }
        if (type instanceof ParameterizedTypeName generic
                && !generic.typeArguments().isEmpty()) {
            return generic.typeArguments().stream()
                    .map(KotlinWording::type)
                    .collect(joining(", ", Wording.name(generic.rawType()) + "<", ">"));
        }
        if (type instanceof WildcardTypeName wildcard) {
            TypeName upper = wildcard.upperBounds().get(0);
            if (!wildcard.lowerBounds().isEmpty()) {
                return "in " + type(wildcard.lowerBounds().get(0));
            }
            return upper.equals(ClassName.OBJECT) ? "*" : "out " + type(upper);
        }
        return type.equals(ClassName.OBJECT) ? "Any" : Wording.type(type);
    }
}
