package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.Members;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@code KSClassDeclaration}. */
final class KspClass extends KspDeclaration implements SourceClass {
    final KSClassDeclaration declaration;
    private final String qualifiedName;
    private @Nullable Kind kind;
    private @Nullable TypeMapper types;
    private @Nullable List<SourceType> supertypes;
    private @Nullable Members members;
    private @Nullable List<SourceClass> nested;
    private @Nullable List<SourceClass> permitted;

    KspClass(KspCompilation compilation, KSClassDeclaration declaration) {
        super(compilation);
        this.declaration = declaration;
        this.qualifiedName = Nodes.qualifiedName(declaration);
    }

    @Override
    KSNode node() {
        return declaration;
    }

    /** Maps the types that are written inside it. */
    TypeMapper types() {
        if (types == null) {
            TypeMapper around =
                    isInner() ? ((KspClass) outer().orElseThrow()).types() : new TypeMapper(compilation, !isKotlin());
            types = around.declaring(declaration.getTypeParameters(), false);
        }
        return types;
    }

    @Override
    public String name() {
        return Nodes.name(declaration);
    }

    @Override
    public String qualifiedName() {
        return qualifiedName;
    }

    @Override
    public String packageName() {
        return declaration.getPackageName().asString();
    }

    @Override
    public Optional<Declaration> enclosing() {
        return declaration.getParentDeclaration() instanceof KSClassDeclaration outer
                ? Optional.of(compilation.classOf(outer))
                : Optional.empty();
    }

    @Override
    public Kind kind() {
        if (kind == null) {
            kind = switch (declaration.getClassKind()) {
                case INTERFACE -> Kind.INTERFACE;
                case ENUM_CLASS -> Kind.ENUM;
                case ANNOTATION_CLASS -> Kind.ANNOTATION;
                case CLASS, OBJECT, ENUM_ENTRY -> isRecord() ? Kind.RECORD : Kind.CLASS;
            };
        }
        return kind;
    }

    private boolean isRecord() {
        return isKotlin()
                ? has("kotlin.jvm.JvmRecord")
                : Nodes.stream(declaration.getSuperTypes())
                        .anyMatch(parent -> Nodes.qualifiedName(parent.resolve().getDeclaration())
                                .equals("java.lang.Record"));
    }

    boolean isObject() {
        return declaration.getClassKind() == ClassKind.OBJECT;
    }

    boolean isValue() {
        return Nodes.is(declaration, Modifier.VALUE)
                || Nodes.is(declaration, Modifier.INLINE)
                || (isKotlin() && has(Kotlin.JVM_INLINE));
    }

    /** A private class of a file is open to its package in Java. */
    @Override
    public Visibility visibility() {
        Visibility declared = super.visibility();
        return declared == Visibility.PRIVATE
                        && outer().isEmpty()
                        && concealment().isEmpty()
                ? Visibility.PACKAGE
                : declared;
    }

    @Override
    public Optional<String> concealment() {
        return Kotlin.concealmentOfName(qualifiedName);
    }

    @Override
    public boolean isOpenToKotlin() {
        return super.isOpenToKotlin()
                && outer().map(SourceClass::isOpenToKotlin).orElse(true);
    }

    @Override
    public boolean isStatic() {
        if (outer().isEmpty()) {
            return false;
        }
        return declaration.getOrigin() == Origin.JAVA
                ? kind() != Kind.CLASS
                        || Nodes.is(declaration, Modifier.JAVA_STATIC)
                        || outer().orElseThrow().isInterface()
                : !Nodes.is(declaration, Modifier.INNER);
    }

    @Override
    public JavaType.Declared type() {
        JavaType.Declared outer = isInner() ? ((KspClass) outer().orElseThrow()).type() : null;
        return new JavaType.Declared(this, types().variables(declaration.getTypeParameters()), outer, false);
    }

    @Override
    public List<SourceType> supertypes() {
        if (supertypes == null) {
            List<SourceType> all = new ArrayList<>();
            Nodes.stream(declaration.getSuperTypes())
                    .map(parent -> types().argument(parent.resolve()))
                    // KSP gives a class of the JDK its twin in Kotlin as a supertype.
                    .filter(parent -> !parent.qualifiedName().equals(qualifiedName))
                    .forEach(all::add);
            all.removeIf(parent -> parent.qualifiedName().equals("java.lang.Object"));
            all.sort(Comparator.comparing(parent ->
                    parent.sourceClass().filter(SourceClass::isInterface).isPresent()));
            boolean extendsNothing = all.stream()
                    .allMatch(parent -> parent.sourceClass()
                            .filter(SourceClass::isInterface)
                            .isPresent());
            if (extendsNothing && !isInterface() && !qualifiedName.equals("java.lang.Object")) {
                all.add(0, compilation.object());
            }
            supertypes = List.copyOf(all);
        }
        return supertypes;
    }

    @Override
    public boolean isAbstract() {
        return isInterface()
                || Nodes.is(declaration, Modifier.ABSTRACT)
                || (isKotlin() && Nodes.is(declaration, Modifier.SEALED));
    }

    @Override
    public boolean isFinal() {
        if (kind() == Kind.ENUM || kind() == Kind.RECORD) {
            return true;
        }
        return isKotlin()
                ? !isAbstract() && !Nodes.is(declaration, Modifier.OPEN)
                : Nodes.is(declaration, Modifier.FINAL);
    }

    @Override
    public List<SourceClass> permitted() {
        if (permitted == null) {
            permitted = findPermitted();
        }
        return permitted;
    }

    private List<SourceClass> findPermitted() {
        if (declaration.getOrigin() == Origin.JAVA) {
            // KSP does not show that modifier in Java's source.
            return !isFinal() && JavaText.isSealed(declaration) ? subclassesInPackage() : List.of();
        }
        return kind() == Kind.ENUM
                ? List.of()
                : Nodes.stream(declaration.getSealedSubclasses())
                        .sorted(Comparator.comparingInt(Nodes::line))
                        .<SourceClass>map(compilation::classOf)
                        .toList();
    }

    private List<SourceClass> subclassesInPackage() {
        return compilation.classesIn(packageName()).stream()
                .flatMap(SourceClass::withNested)
                .filter(type -> type.supertypes().stream()
                        .anyMatch(parent -> parent.qualifiedName().equals(qualifiedName)))
                .toList();
    }

    @Override
    public Members members() {
        if (members == null) {
            members = MemberCollector.membersOf(this);
        }
        return members;
    }

    @Override
    public List<SourceClass> nested() {
        if (nested == null) {
            nested = Nodes.stream(declaration.getDeclarations())
                    .filter(each ->
                            each instanceof KSClassDeclaration type && type.getClassKind() != ClassKind.ENUM_ENTRY)
                    .<SourceClass>map(each -> compilation.classOf((KSClassDeclaration) each))
                    .toList();
        }
        return nested;
    }

    @Override
    public boolean knowsStaticOrder() {
        return declaration.getOrigin() != Origin.JAVA_LIB;
    }

    @Override
    public boolean isCompiledWith(SourceClass other) {
        return Nodes.isInSource(declaration) && other instanceof KspClass type && Nodes.isInSource(type.declaration);
    }

    /** KSP does not show {@code module-info.java}. */
    @Override
    public boolean isInModule() {
        return false;
    }

    @Override
    public boolean isKotlin() {
        return !Nodes.isJava(declaration);
    }

    @Override
    public String file() {
        return Nodes.fileOf(declaration, name() + (isKotlin() ? ".kt" : ".java"));
    }

    @Override
    public String toString() {
        return qualifiedName;
    }
}
