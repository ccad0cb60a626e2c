package dev.tactus.processor.layout.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Something that a generated class holds. */
public sealed interface Declaration {
    /** Who can reach a field or call a method. */
    enum Access {
        PRIVATE,
        /** The outline, and the other classes of a very large dispatcher. */
        PACKAGE,
        /** The base class. */
        OVERRIDE,
        PUBLIC
    }

    /** A field. With no value, the constructor sets it. */
    record Field(TypeName type, String name, @Nullable CodeBlock value, Kind kind) implements Declaration {
        /** What a field is for. */
        public enum Kind {
            /** One of the things that a schedule may have only so many of. */
            PART,
            /** What a part needs beside it. */
            MACHINERY,
            /** Machinery that the outline reads too. */
            FOR_OUTLINE,
            /** An {@code Events}, whose value names the dispatcher's own class. */
            SENDER
        }

        public static Field part(TypeName type, String name, CodeBlock value) {
            return new Field(type, name, value, Kind.PART);
        }

        public static Field machinery(TypeName type, String name, String format, Object... arguments) {
            return new Field(type, name, CodeBlock.of(format, arguments), Kind.MACHINERY);
        }
    }

    /** A method. {@code javadoc} is empty unless users call it. */
    record Method(
            Access access,
            TypeName returns,
            String name,
            List<ParameterSpec> parameters,
            boolean throwsAny,
            String javadoc,
            List<Statement> body)
            implements Declaration {

        public static Method of(Access access, String name, List<ParameterSpec> parameters, List<Statement> body) {
            return new Method(access, TypeName.VOID, name, parameters, false, "", body);
        }

        /** One that users call. */
        public static Method api(String name, List<ParameterSpec> parameters, Statement... body) {
            return of(Access.PUBLIC, name, parameters, List.of(body));
        }

        public Method returning(TypeName type) {
            return new Method(access, type, name, parameters, throwsAny, javadoc, body);
        }

        public Method throwingAny(boolean any) {
            return new Method(access, returns, name, parameters, any, javadoc, body);
        }

        public Method documented(String text) {
            return new Method(access, returns, name, parameters, throwsAny, text, body);
        }

        /** Its call, by a method that has its parameters under the same names. */
        public CodeBlock call() {
            return CodeBlock.of(
                    "$L($L)", name, parameters.stream().map(ParameterSpec::name).collect(Collectors.joining(", ")));
        }
    }

    /** A class that stands in the outline, since a reader of the dispatcher has no need of it. */
    record Nested(TypeSpec type) implements Declaration {}

    /** A statement of the constructor that runs once the fields with values are made. */
    record SetUp(Statement statement) implements Declaration {}
}
