package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSNode;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;

/** The static field that holds an object, a companion or an enum's entry. */
final class ObjectField extends KspDeclaration implements SourceProperty {
    private final KspClass owner;
    private final KSClassDeclaration held;
    private final String name;
    private final KspClass type;

    ObjectField(KspClass owner, KSClassDeclaration held, String name, KspClass type) {
        super(owner.compilation);
        this.owner = owner;
        this.held = held;
        this.name = name;
        this.type = type;
    }

    @Override
    KSNode node() {
        return held;
    }

    @Override
    List<KSAnnotated> annotated() {
        return isEnumConstant() ? List.of(held) : List.of();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Declaration> enclosing() {
        return Optional.of(owner);
    }

    @Override
    public Visibility visibility() {
        return held.isCompanionObject() ? super.visibility() : Visibility.PUBLIC;
    }

    @Override
    public boolean isStatic() {
        return true;
    }

    @Override
    public SourceType type() {
        return type.type();
    }

    @Override
    public SourceType typeIn(SourceType receiver) {
        return type();
    }

    @Override
    public boolean isFinal() {
        return true;
    }

    @Override
    public boolean isEnumConstant() {
        return held.getClassKind() == ClassKind.ENUM_ENTRY;
    }
}
