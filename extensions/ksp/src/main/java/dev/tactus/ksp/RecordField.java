package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSNode;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;

/** The private field of a Java record's component. */
final class RecordField extends KspDeclaration implements SourceProperty {
    private final KspClass owner;
    private final KspParameter component;
    private final SourceFunction accessor;

    RecordField(KspClass owner, KspParameter component, SourceFunction accessor) {
        super(owner.compilation);
        this.owner = owner;
        this.component = component;
        this.accessor = accessor;
    }

    @Override
    KSNode node() {
        return component.node();
    }

    @Override
    public List<SourceAnnotation> annotations() {
        return super.annotations().stream().filter(KspParameter::isForField).toList();
    }

    @Override
    public String name() {
        return component.name();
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
        return false;
    }

    @Override
    public SourceType type() {
        return accessor.signature().result();
    }

    @Override
    public SourceType typeIn(SourceType receiver) {
        return accessor.signatureIn(receiver).result();
    }

    @Override
    public boolean isFinal() {
        return true;
    }

    @Override
    public boolean isEnumConstant() {
        return false;
    }
}
