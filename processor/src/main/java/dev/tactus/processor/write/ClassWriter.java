package dev.tactus.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.GeneratedClass;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.problem.Suppressed;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Writes the generated classes of one root. */
record ClassWriter(RootType root, Suppressed suppressed) {
    private static final Pattern JAVA_LANG_IMPORT = Pattern.compile("import java\\.lang\\.(\\w+);\n");
    private static final Pattern GAP_BETWEEN_FIELDS = Pattern.compile(";\n\n(?=  (private )?final [^(\n]*[=;])");
    private static final Pattern LONG_JAVADOC = Pattern.compile("  /\\*\\*\n   \\* ([^\n]*)\n   \\*/");

    SourceFile write(GeneratedClass type, CodeBlock javadoc, List<Declaration.Nested> nested) {
        TypeSpec.Builder spec = TypeSpec.classBuilder(type.name())
                .addJavadoc(javadoc)
                .addAnnotation(RuntimeTypes.GENERATED)
                .addTypeVariables(root.variables())
                .superclass(type.superclass())
                .addSuperinterfaces(type.interfaces());
        if (!suppressed.keys().isEmpty()) {
            AnnotationSpec.Builder annotation = AnnotationSpec.builder(SuppressWarnings.class);
            suppressed.keys().forEach(key -> annotation.addMember("value", "$S", key));
            spec.addAnnotation(annotation.build());
        }
        for (ClassName deprecated : suppressed.unimportable()) {
            if (!deprecated.packageName().equals(type.name().packageName())) {
                spec.alwaysQualify(deprecated.topLevelClassName().simpleName());
            }
        }
        boolean isDispatcher = type.name().equals(root.dispatcher());
        if (isDispatcher && root.isPublic()) {
            spec.addModifiers(Modifier.PUBLIC);
        }
        spec.addModifiers(type.parameter() == null ? Modifier.ABSTRACT : Modifier.FINAL);
        type.fields().forEach(field -> spec.addField(field(field, type)));
        if (type.parameter() != null) {
            MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                    .addParameter(type.parameter())
                    .addCode(code(type.constructor()));
            if (isDispatcher) {
                constructor
                        .addJavadoc("Builds a dispatcher on the resources of this root.\n")
                        .addModifiers(Modifier.PUBLIC);
            }
            spec.addMethod(constructor.build());
        }
        type.methods().forEach(method -> spec.addMethod(method(method, type)));
        nested.forEach(inner -> spec.addType(inner.type()));
        JavaFile file =
                JavaFile.builder(type.name().packageName(), spec.build()).build();
        return new SourceFile(type.name(), tidy(file.toString()));
    }

    /** An import from {@code java.lang} stays only where a class of the user's package would hide that name. */
    private String tidy(String source) {
        String text = JAVA_LANG_IMPORT
                .matcher(source)
                .replaceAll(match -> root.neighbours().contains(match.group(1)) ? "$0" : "");
        return LONG_JAVADOC
                .matcher(GAP_BETWEEN_FIELDS.matcher(text).replaceAll(";\n"))
                .replaceAll("  /** $1 */");
    }

    private static FieldSpec field(Declaration.Field field, GeneratedClass type) {
        FieldSpec.Builder spec = FieldSpec.builder(field.type(), field.name());
        if (type.finalFields()) {
            spec.addModifiers(Modifier.FINAL);
            if (field.kind() != Declaration.Field.Kind.FOR_OUTLINE) {
                spec.addModifiers(Modifier.PRIVATE);
            }
        }
        return (field.value() == null ? spec : spec.initializer(field.value())).build();
    }

    private static MethodSpec method(Declaration.Method method, GeneratedClass type) {
        MethodSpec.Builder spec = MethodSpec.methodBuilder(method.name())
                .returns(method.returns())
                .addParameters(method.parameters())
                .addCode(code(method.body()));
        switch (method.access()) {
            case PUBLIC -> spec.addModifiers(Modifier.PUBLIC).addJavadoc("$L\n", method.javadoc());
            case OVERRIDE -> spec.addModifiers(Modifier.PROTECTED).addAnnotation(Override.class);
            case PRIVATE -> spec.addModifiers(type.finalFields() ? List.of(Modifier.PRIVATE) : List.of(Modifier.FINAL));
            case PACKAGE -> spec.addModifiers(type.finalFields() ? List.of() : List.of(Modifier.FINAL));
        }
        return (method.throwsAny() ? spec.addException(Throwable.class) : spec).build();
    }

    private static CodeBlock code(List<Statement> statements) {
        CodeBlock.Builder code = CodeBlock.builder();
        add(statements, code);
        return code.build();
    }

    private static void add(List<Statement> statements, CodeBlock.Builder code) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Line line) {
                code.add(line.code()).add("$L", line.note().isEmpty() ? ";\n" : "; // " + line.note() + "\n");
            } else if (statement instanceof Statement.Block block) {
                String opening = "";
                for (Statement.Clause clause : block.clauses()) {
                    code.add(opening).add(clause.head()).add(" {\n").indent();
                    add(clause.body(), code);
                    code.unindent();
                    opening = "} ";
                }
                code.add("}\n");
            }
        }
    }
}
