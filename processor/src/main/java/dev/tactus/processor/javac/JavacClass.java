package dev.tactus.processor.javac;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeVariableName;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.Members;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** A {@code TypeElement}. */
final class JavacClass extends JavacDeclaration<TypeElement> implements SourceClass {
    private final String qualifiedName;
    private @Nullable ClassName className;
    private @Nullable String file;
    private @Nullable Members members;
    private @Nullable KotlinMemberMatcher inKotlin;
    private @Nullable List<SourceClass> nested;
    private @Nullable List<SourceClass> permitted;

    JavacClass(JavacCompilation compilation, TypeElement element) {
        super(compilation, element);
        this.qualifiedName = element.getQualifiedName().toString();
    }

    @Override
    public Kind kind() {
        return switch (element.getKind()) {
            case INTERFACE -> Kind.INTERFACE;
            case ENUM -> Kind.ENUM;
            case RECORD -> Kind.RECORD;
            case ANNOTATION_TYPE -> Kind.ANNOTATION;
            default -> Kind.CLASS;
        };
    }

    @Override
    public ClassName className() {
        if (className == null) {
            className = ClassName.get(element);
        }
        return className;
    }

    @Override
    public String qualifiedName() {
        return qualifiedName;
    }

    @Override
    public SourceType type() {
        return compilation.typeOf(element.asType());
    }

    @Override
    public List<TypeVariableName> typeVariables() {
        return element.getTypeParameters().stream().map(TypeVariableName::get).toList();
    }

    @Override
    public List<SourceType> supertypes() {
        return Stream.concat(Stream.of(element.getSuperclass()), element.getInterfaces().stream())
                .filter(type -> type.getKind() != TypeKind.NONE)
                .map(compilation::typeOf)
                .map(parent ->
                        isKotlin() && !parent.arguments().isEmpty() ? inKotlin().supertype(parent) : parent)
                .toList();
    }

    @Override
    public boolean isAbstract() {
        return isInterface() || is(Modifier.ABSTRACT);
    }

    @Override
    public boolean isFinal() {
        return is(Modifier.FINAL) || kind() == Kind.ENUM || kind() == Kind.RECORD;
    }

    @Override
    public List<SourceClass> permitted() {
        if (permitted == null) {
            permitted = !is(Modifier.SEALED) || kind() == Kind.ENUM
                    ? List.of()
                    : compilation.typesOf(element.getPermittedSubclasses()).stream()
                            .flatMap(type -> type.sourceClass().stream())
                            .toList();
        }
        return permitted;
    }

    @Override
    public Members members() {
        if (members == null) {
            members = isKotlin() ? inKotlin().members() : javaMembers(element.getEnclosedElements());
        }
        return members;
    }

    @Override
    public List<SourceClass> nested() {
        if (nested == null) {
            nested = ElementFilter.typesIn(element.getEnclosedElements()).stream()
                    .<SourceClass>map(compilation::classOf)
                    .toList();
        }
        return nested;
    }

    @Override
    public List<HiddenFunction> hiddenFunctions() {
        return isKotlin() ? inKotlin().hiddenFunctions() : List.of();
    }

    @Override
    public boolean isCompiledWith(SourceClass other) {
        return kotlinModule().equals(((JavacClass) other).kotlinModule());
    }

    private String kotlinModule() {
        return isKotlin() ? inKotlin().module() : "";
    }

    private KotlinMemberMatcher inKotlin() {
        if (inKotlin == null) {
            inKotlin = new KotlinMemberMatcher(this);
        }
        return inKotlin;
    }

    private Members javaMembers(List<? extends Element> all) {
        return new Members(
                functions(ElementFilter.methodsIn(all)),
                functions(ElementFilter.constructorsIn(all)),
                ElementFilter.fieldsIn(all).stream()
                        .<SourceProperty>map(field -> new JavacProperty(compilation, field, KotlinMembers.Type.UNKNOWN))
                        .toList());
    }

    private List<SourceFunction> functions(List<ExecutableElement> executables) {
        return executables.stream()
                .<SourceFunction>map(each -> new JavacFunction(compilation, each, null))
                .toList();
    }

    @Override
    public boolean isInModule() {
        ModuleElement module = compilation.elements.getModuleOf(element);
        return module != null && !module.isUnnamed();
    }

    @Override
    public boolean isKotlin() {
        return has(Kotlin.METADATA);
    }

    /** A class that is not public may lie in a file of another name. */
    @Override
    public String file() {
        if (file == null) {
            file = findFile();
        }
        return file;
    }

    private String findFile() {
        String path = compilation
                .syntax
                .unitOf(element)
                .map(unit -> unit.getSourceFile().getName())
                .or(() -> compilation.module.notesOn(element).flatMap(ClassNotes::source))
                .orElseGet(() -> name() + ".java");
        return qualifiedName.substring(0, qualifiedName.lastIndexOf('.') + 1).replace('.', '/')
                + path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
