package dev.tactus.processor.source;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Wording;
import java.util.List;
import java.util.Optional;

/** A class, function, property or parameter. */
public interface Declaration extends Site.Declared, Wording.Labelled {
    /** From where generated Java may use it, given that it may name its class. */
    enum Visibility {
        PUBLIC,
        PROTECTED,
        PACKAGE,
        PRIVATE
    }

    /** Which warning a use of it causes. */
    enum Deprecation {
        NONE,
        DEPRECATED,
        FOR_REMOVAL
    }

    /** Its simple name as the source spells it. Messages, reports and fingerprints go by this one. */
    String name();

    /** The class of a member, or the function of a parameter. A top-level function lies in its file's class. */
    Optional<Declaration> enclosing();

    /** In the order written. Repeated ones may come in their container. */
    List<SourceAnnotation> annotations();

    Visibility visibility();

    /** Whether it needs no instance of the class around it. */
    boolean isStatic();

    Deprecation deprecation();

    /** Whether it, or a declaration around it, silences the warning with this key. */
    boolean suppresses(String key);

    /** The text of its documentation comment, or the empty string. */
    String comment();

    /** Whether generated Kotlin of this module may use it, given that generated Java may. */
    default boolean isOpenToKotlin() {
        return true;
    }

    /** The fix for what makes it private to generated code whatever its modifiers say, such as its name. */
    default Optional<String> concealment() {
        return Optional.empty();
    }

    default boolean has(String annotation) {
        return annotations().stream().anyMatch(each -> each.qualifiedName().equals(annotation));
    }

    default SourceClass topLevel() {
        return enclosing().map(Declaration::topLevel).orElseGet(() -> (SourceClass) this);
    }

    /** {@code Movement}, or {@code Movement.steer} for a method or its parameter. */
    @Override
    default String label() {
        if (this instanceof SourceClass type) {
            return Wording.name(type.className());
        }
        String around = enclosing().orElseThrow().label();
        if (this instanceof SourceFunction function && function.isConstructor()) {
            return "the constructor of " + around;
        }
        return this instanceof SourceParameter ? around : around + "." + name();
    }
}
