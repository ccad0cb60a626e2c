package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import org.jspecify.annotations.Nullable;

/** Where an argument or a receiver comes from. */
public sealed interface Value extends Problem.Part {
    /** What messages call it. */
    String name();

    default Safety safety() {
        return Safety.SHARED;
    }

    /** Whether a method that runs on it has fields to write. */
    default boolean hasFields() {
        return false;
    }

    /** The one object that a schedule has of a class. */
    sealed interface OfClass extends Value {
        ClassName type();

        @Override
        default String name() {
            return Wording.name(type());
        }
    }

    /** What the dispatcher itself supplies. */
    enum Given implements Value {
        DT,
        TIME,
        EVENT,
        INVOCATION,
        DISPATCHER,
        TASKS,
        WORKERS,
        DEFERRED,
        STATE_CHANGE;

        @Override
        public Safety safety() {
            return switch (this) {
                case DISPATCHER, TASKS -> Safety.SERIAL_ONLY;
                case EVENT -> Safety.PLAIN;
                default -> Safety.SHARED;
            };
        }
    }

    /** An {@code Events<E>}. */
    record Sender(ClassName event) implements Value {
        @Override
        public String name() {
            return "Events<" + Wording.name(event) + ">";
        }
    }

    /** The root itself. */
    record Root(String name, Safety safety, boolean hasFields) implements Value {}

    /** A field, component or accessor of the root. If it is replaceable, it is read at each call. A property has a getter. */
    record Resource(
            String name,
            TypeName type,
            Access access,
            boolean replaceable,
            Safety safety,
            boolean hasFields,
            @Nullable Linkage getter)
            implements Value {
        /** How it is read. */
        public enum Access {
            FIELD,
            STATIC_FIELD,
            METHOD,
            PROPERTY
        }

        /** A root has one resource of each name, and comparing types is slow. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Resource resource && name.equals(resource.name) && access == resource.access;
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /** The one instance of a class that a static field holds, such as an enum's only constant. */
    record Singleton(ClassName type, ClassName holder, String field, Safety safety, boolean hasFields)
            implements OfClass {}

    /** An instance that the dispatcher builds. It has one of each class. */
    record Instance(Call constructor, boolean closeable, Safety safety, boolean hasFields) implements OfClass {
        @Override
        public ClassName type() {
            return constructor.owner();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Instance instance
                    && type().canonicalName().equals(instance.type().canonicalName());
        }

        @Override
        public int hashCode() {
            return type().canonicalName().hashCode();
        }
    }

    /**
     * The instance of a class that the host has at each call.
     *
     * @param written the class, with wildcards for its variables
     * @param site the class's declaration
     * @param entry the name of the method that the engine would call
     */
    record Hosted(ClassName type, TypeName written, Safety safety, Site site, String entry) implements OfClass {

        @Override
        public boolean hasFields() {
            return true;
        }
    }

    /** Each element of a resource. {@code safety} is that of the elements. */
    record Each(Resource source, Holder holder, Safety safety) implements Value {
        @Override
        public String name() {
            return "the elements of " + source.name();
        }
    }

    /** The instance of a class, until binding has found or built it. No finished schedule holds one. */
    record Pending(String name, Site.Declared type, Site site) implements Value {}

    /** A value that could not be found. Those with one {@code name} are one mistake, however many ask for it. */
    record Missing(String name, Tag tag, Site site) implements Value {
        /** Reports why, as a problem that counts only if the plan uses the value. */
        public static Value of(String name, Problem problem, Problems problems) {
            Missing missing = new Missing(name, problem.tag(), problem.site());
            problems.accept(problem.ifUsed(missing));
            return missing;
        }
    }
}
