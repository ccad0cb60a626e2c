package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.Members;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;

/** The class that Kotlin makes of a file's top-level functions and getters, such as {@code MovementKt}. */
final class FileClass extends KspDeclaration implements SourceClass {
    private final String qualifiedName;
    private final KSDeclaration first;
    private final List<SourceFunction> functions;

    FileClass(KspCompilation compilation, String qualifiedName, List<KSDeclaration> declarations) {
        super(compilation);
        this.qualifiedName = qualifiedName;
        this.first = declarations.get(0);
        TypeMapper types = new TypeMapper(compilation, false);
        this.functions = declarations.stream()
                .<SourceFunction>map(each -> each instanceof KSFunctionDeclaration function
                        ? new DeclaredFunction(this, types, function, true)
                        : new Getter(this, types, (KSPropertyDeclaration) each))
                .toList();
    }

    @Override
    KSNode node() {
        return first;
    }

    @Override
    List<KSAnnotated> annotated() {
        return List.of();
    }

    @Override
    public String name() {
        return qualifiedName.substring(qualifiedName.lastIndexOf('.') + 1);
    }

    @Override
    public String qualifiedName() {
        return qualifiedName;
    }

    @Override
    public Optional<Declaration> enclosing() {
        return Optional.empty();
    }

    @Override
    public Visibility visibility() {
        return concealment().isPresent() ? Visibility.PRIVATE : Visibility.PUBLIC;
    }

    @Override
    public Optional<String> concealment() {
        return Kotlin.concealmentOfName(qualifiedName);
    }

    @Override
    public boolean isOpenToKotlin() {
        return true;
    }

    @Override
    public boolean isStatic() {
        return false;
    }

    @Override
    public String comment() {
        return "";
    }

    @Override
    public Kind kind() {
        return Kind.CLASS;
    }

    @Override
    public SourceType type() {
        return JavaType.Declared.raw(this);
    }

    @Override
    public List<SourceType> supertypes() {
        return List.of(compilation.object());
    }

    @Override
    public boolean isAbstract() {
        return false;
    }

    @Override
    public boolean isFinal() {
        return true;
    }

    @Override
    public List<SourceClass> permitted() {
        return List.of();
    }

    @Override
    public Members members() {
        return new Members(functions, List.of(), List.of());
    }

    /** Only saves ask for these, so they are looked up apart from the other members. */
    @Override
    public List<SourceProperty> properties() {
        return compilation.variablesOf(this).stream()
                .<SourceProperty>map(variable -> new FileProperty(this, variable))
                .toList();
    }

    @Override
    public List<SourceClass> nested() {
        return List.of();
    }

    @Override
    public boolean isCompiledWith(SourceClass other) {
        return equals(other);
    }

    @Override
    public boolean isInModule() {
        return false;
    }

    @Override
    public boolean isKotlin() {
        return true;
    }

    @Override
    public String file() {
        return Nodes.fileOf(first, name().replaceFirst("Kt$", "") + ".kt");
    }

    @Override
    public boolean isFile() {
        return true;
    }

    /** The static field of a top-level {@code var}. */
    private static final class FileProperty extends KspField {
        private final KSPropertyDeclaration declaration;

        FileProperty(FileClass owner, KSPropertyDeclaration declaration) {
            super(owner, declaration, Nodes.name(declaration));
            this.declaration = declaration;
        }

        @Override
        public Visibility visibility() {
            return Visibility.PRIVATE;
        }

        @Override
        public boolean isStatic() {
            return true;
        }

        @Override
        public SourceType type() {
            return new TypeMapper(compilation, false)
                    .result(declaration.getType().resolve());
        }

        @Override
        public boolean isFinal() {
            return false;
        }

        @Override
        public boolean isTransient() {
            return has(Kotlin.TRANSIENT);
        }
    }
}
