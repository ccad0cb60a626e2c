package dev.tactus.processor.source;

import java.util.List;
import java.util.Optional;

/** The program as one round of a compiler knows it. Within a round, each declaration is one object. */
public interface Compilation {
    Optional<SourceClass> find(String qualifiedName);

    /** The top-level classes of a package, from source and from the class path, in no order. */
    List<SourceClass> classesIn(String packageName);

    /** Whether generated Kotlin is compiled too, so that a bridge can make the calls that Java cannot. */
    default boolean takesKotlin() {
        return false;
    }
}
