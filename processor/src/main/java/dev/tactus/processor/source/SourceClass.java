package dev.tactus.processor.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A class, interface, enum, record or annotation. */
public interface SourceClass extends Declaration {
    /** The keyword that declares it. */
    enum Kind {
        CLASS,
        INTERFACE,
        ENUM,
        RECORD,
        ANNOTATION
    }

    /**
     * A Kotlin function that the compiler does not show.
     *
     * @param barrier why Java cannot call it, such as {@code takes a value class}
     * @param annotations the qualified names of those that are known
     * @param hidesAnnotations whether it has the shape of a system, and annotations that are not known
     * @param isTest whether it returns a boolean
     */
    record HiddenFunction(
            String name, String barrier, List<String> annotations, boolean hidesAnnotations, boolean isTest) {}

    Kind kind();

    default ClassName className() {
        return JavaNames.of(this);
    }

    String qualifiedName();

    /** Its own type, with its type variables as arguments. */
    SourceType type();

    default List<TypeVariableName> typeVariables() {
        return type().arguments().stream().map(JavaNames::declarationOf).toList();
    }

    /** Its superclass, if it has one, and then its interfaces as written. */
    List<SourceType> supertypes();

    boolean isAbstract();

    boolean isFinal();

    /** The subclasses of a sealed class, and none for any other. */
    List<SourceClass> permitted();

    Members members();

    default List<SourceFunction> functions() {
        return members().functions();
    }

    default List<SourceFunction> constructors() {
        return members().constructors();
    }

    default List<SourceProperty> properties() {
        return members().properties();
    }

    List<SourceClass> nested();

    /** Whether it lies in a named module. */
    boolean isInModule();

    /** Whether it was written in Kotlin. */
    boolean isKotlin();

    /** The file of a top-level class, such as {@code com/acme/Movement.java}. */
    String file();

    default List<HiddenFunction> hiddenFunctions() {
        return List.of();
    }

    /** Whether it stands for a Kotlin file's top-level functions. Only a compilation that takes Kotlin tells. */
    default boolean isFile() {
        return false;
    }

    /** Whether {@link #functions} has the static ones in their places among the others. */
    default boolean knowsStaticOrder() {
        return true;
    }

    /** Whether two Kotlin classes are compiled together. */
    boolean isCompiledWith(SourceClass other);

    default boolean isInterface() {
        return kind() == Kind.INTERFACE || kind() == Kind.ANNOTATION;
    }

    default String packageName() {
        return className().packageName();
    }

    default Optional<SourceClass> outer() {
        return enclosing().map(SourceClass.class::cast);
    }

    /** Whether each instance lies in one of the class around it, whose type variables it shares. */
    default boolean isInner() {
        return kind() == Kind.CLASS
                && !isStatic()
                && outer().filter(outer -> !outer.isInterface()).isPresent();
    }

    /** This class and those inside it, at any depth. */
    default Stream<SourceClass> withNested() {
        return Stream.concat(Stream.of(this), nested().stream().flatMap(SourceClass::withNested));
    }

    default boolean isInJdk() {
        return qualifiedName().startsWith("java.");
    }

    /** Whether it has type variables, of its own or of a class around it. */
    default boolean isGeneric() {
        return !type().arguments().isEmpty()
                || (isInner() && outer().orElseThrow().isGeneric());
    }
}
