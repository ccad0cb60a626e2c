package dev.tactus.processor.javac;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeVariableName;
import dev.tactus.processor.source.Kotlin;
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
    private record Members(
            List<SourceFunction> functions,
            List<SourceFunction> constructors,
            List<SourceProperty> properties,
            List<Unseen> unseen,
            String module) {}

    private final String qualifiedName;
    private @Nullable ClassName className;
    private @Nullable Members members;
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
    public List<SourceFunction> functions() {
        return members().functions();
    }

    @Override
    public List<SourceFunction> constructors() {
        return members().constructors();
    }

    @Override
    public List<SourceProperty> properties() {
        return members().properties();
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
    public List<Unseen> unseen() {
        return isKotlin() ? members().unseen() : List.of();
    }

    @Override
    public boolean isCompiledWith(SourceClass other) {
        return members().module().equals(((JavacClass) other).members().module());
    }

    private Members members() {
        if (members == null) {
            members = isKotlin()
                    ? kotlinMembers(element.getEnclosedElements())
                    : javaMembers(element.getEnclosedElements());
        }
        return members;
    }

    private Members javaMembers(List<? extends Element> all) {
        return new Members(
                functions(ElementFilter.methodsIn(all)),
                functions(ElementFilter.constructorsIn(all)),
                ElementFilter.fieldsIn(all).stream()
                        .<SourceProperty>map(field -> new JavacProperty(compilation, field, KotlinMembers.Type.UNKNOWN))
                        .toList(),
                List.of(),
                "");
    }

    private Members kotlinMembers(List<? extends Element> all) {
        KotlinView view = new KotlinView(this);
        List<SourceFunction> functions = view.functions(ElementFilter.methodsIn(all));
        return new Members(
                functions,
                view.functions(ElementFilter.constructorsIn(all)),
                view.properties(ElementFilter.fieldsIn(all), functions),
                view.unseen(),
                view.module());
    }

    private List<SourceFunction> functions(List<ExecutableElement> executables) {
        return executables.stream()
                .<SourceFunction>map(each -> new JavacFunction(compilation, each))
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

    @Override
    public String file() {
        return compilation.files.of(element);
    }
}
