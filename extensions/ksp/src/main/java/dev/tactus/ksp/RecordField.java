package dev.tactus.ksp;

import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.List;

/** The private field of a Java record's component. */
final class RecordField extends KspField {
    private final SourceFunction accessor;

    RecordField(KspClass owner, KspParameter component, SourceFunction accessor) {
        super(owner, component.node(), component.name());
        this.accessor = accessor;
    }

    @Override
    public List<SourceAnnotation> annotations() {
        return super.annotations().stream().filter(KspParameter::isForField).toList();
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
    public boolean isFinal() {
        return true;
    }
}
