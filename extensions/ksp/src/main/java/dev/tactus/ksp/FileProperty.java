package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.Optional;

/** The static field of a top-level {@code var}. */
final class FileProperty extends KspDeclaration implements SourceProperty {
    private final FileClass owner;
    private final KSPropertyDeclaration declaration;

    FileProperty(FileClass owner, KSPropertyDeclaration declaration) {
        super(owner.compilation);
        this.owner = owner;
        this.declaration = declaration;
    }

    @Override
    KSNode node() {
        return declaration;
    }

    @Override
    public String name() {
        return Nodes.name(declaration);
    }

    @Override
    public Optional<Declaration> enclosing() {
        return Optional.of(owner);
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
        return new TypeMapper(compilation, false).result(declaration.getType().resolve());
    }

    @Override
    public SourceType typeIn(SourceType receiver) {
        return type();
    }

    @Override
    public boolean isFinal() {
        return false;
    }

    @Override
    public boolean isEnumConstant() {
        return false;
    }

    @Override
    public boolean isTransient() {
        return has(Kotlin.TRANSIENT);
    }
}
