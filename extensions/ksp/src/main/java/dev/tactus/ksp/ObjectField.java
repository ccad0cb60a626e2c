package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import dev.tactus.processor.source.SourceType;
import java.util.List;

/** The static field that holds an object, a companion or an enum's entry. */
final class ObjectField extends KspField {
    private final KSClassDeclaration held;
    private final KspClass type;

    ObjectField(KspClass owner, KSClassDeclaration held, String name, KspClass type) {
        super(owner, held, name);
        this.held = held;
        this.type = type;
    }

    @Override
    List<KSAnnotated> annotated() {
        return isEnumConstant() ? List.of(held) : List.of();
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
    public boolean isFinal() {
        return true;
    }

    @Override
    public boolean isEnumConstant() {
        return held.getClassKind() == ClassKind.ENUM_ENTRY;
    }
}
