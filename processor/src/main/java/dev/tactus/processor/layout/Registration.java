package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.SystemMethod;
import java.util.List;

/** How a field's value is made known to the runtime's list of parts. */
final class Registration {
    private Registration() {}

    /** {@code X.class, "method"} for a system, and {@code P.class} for a phase. */
    static CodeBlock target(Member member) {
        return member instanceof SystemMethod system
                ? CodeBlock.of("$T.class, $S", member.type(), system.call().method())
                : CodeBlock.of("$T.class", member.type());
    }

    /** Lets calls such as {@code setEnabled} find it, if they can name its class. */
    static CodeBlock target(Member member, CodeBlock value) {
        return member.isAccessible() ? CodeBlock.of("builder.part($L,$W$L)", target(member), value) : value;
    }

    /** Gives state the name of its member, in a schedule that saves. */
    static CodeBlock saved(Context context, Member member, CodeBlock value) {
        return context.schedule().saving() == null ? value : CodeBlock.of("builder.saved($S,$W$L)", member.id(), value);
    }

    /** As the arguments of one call. */
    static CodeBlock literals(List<ClassName> types) {
        return CodeBlock.join(eachLiteral(types), ",$W");
    }

    static List<CodeBlock> eachLiteral(List<ClassName> types) {
        return types.stream().map(type -> CodeBlock.of("$T.class", type)).toList();
    }
}
