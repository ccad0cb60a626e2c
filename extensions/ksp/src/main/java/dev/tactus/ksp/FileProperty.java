package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceType;

/** The static field of a top-level {@code var}. */
final class FileProperty extends KspField {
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
        return new TypeMapper(compilation, false).result(declaration.getType().resolve());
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
