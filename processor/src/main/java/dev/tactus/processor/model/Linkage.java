package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.problem.Problem;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the dispatcher's Java reaches a method, constructor or getter.
 *
 * @param name what Java calls it, or the function of the bridge that stands for it
 * @param bridge the generated Kotlin object that makes the call, or null if Java does
 * @param owner the class that it is called on
 * @param orderUnknown whether the compiler cannot tell which of its class's static and instance methods come first
 * @param inferred what the arguments of a bridged function make of its type variables, by name
 */
public record Linkage(
        String name,
        @Nullable ClassName bridge,
        Site.Declared owner,
        Site.Declared function,
        boolean orderUnknown,
        Map<String, Type> inferred)
        implements Problem.Part {
    /** What a bridge's name adds to that of its dispatcher. */
    public static final String BRIDGE_SUFFIX = "Bridge";

    /** A type of the source, which only the front end that made it can read. */
    public interface Type {}

    public boolean isBridged() {
        return bridge != null;
    }
}
