package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSNode;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.Optional;

/** What all properties and fields have in common. */
abstract class KspField extends KspDeclaration implements SourceProperty {
    private final SourceClass owner;
    private final KSNode node;
    private final String name;

    KspField(SourceClass owner, KSNode node, String name) {
        super(((KspDeclaration) owner).compilation);
        this.owner = owner;
        this.node = node;
        this.name = name;
    }

    @Override
    final KSNode node() {
        return node;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Optional<Declaration> enclosing() {
        return Optional.of(owner);
    }

    @Override
    public SourceType typeIn(SourceType receiver) {
        return Subtyping.asMemberOf((JavaType) receiver, owner, (JavaType) type());
    }
}
