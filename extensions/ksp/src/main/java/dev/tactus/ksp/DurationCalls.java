package dev.tactus.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.squareup.kotlinpoet.ClassName;
import com.squareup.kotlinpoet.FileSpec;
import com.squareup.kotlinpoet.FunSpec;
import com.squareup.kotlinpoet.KModifier;
import com.squareup.kotlinpoet.TypeName;
import com.squareup.kotlinpoet.TypeNames;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Schedule;
import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes the forms of a dispatcher's {@code fire} and {@code postAfter} that take a {@code Duration}. Their events are
 * typed, so {@code tactus-kotlin} cannot have them.
 */
record DurationCalls(KspCompilation compilation, Schedule schedule) {
    private static final ClassName DURATION = new ClassName("kotlin.time", "Duration");
    private static final ClassName UNIT = new ClassName("kotlin.time", "DurationUnit");

    /** Empty for a schedule without events, and for a game without {@code tactus-kotlin}. */
    Optional<FileSpec> write() {
        if (schedule.events().isEmpty()
                || compilation.declared("dev.tactus.kotlin.FrameDispatcher").isEmpty()) {
            return Optional.empty();
        }
        RootType root = schedule.root();
        FileSpec.Builder file = FileSpec.builder(
                        root.dispatcher().packageName(), root.dispatcher().simpleName() + "Durations")
                .indent("    ")
                .addFileComment("Tactus generates this file.")
                .addAnnotation(BridgeWriter.suppression());
        events().forEach(event -> {
            TypeName type = KotlinTypes.of(JavaType.Declared.raw(event), compilation);
            file.addFunction(extension("fire", event)
                    .addKdoc("Fires this event with a `dt` of its own.")
                    .addParameter("event", type)
                    .addParameter("dt", DURATION)
                    .addStatement("fire(event, dt.toDouble(%T.SECONDS))", UNIT)
                    .build());
            file.addFunction(extension("postAfter", event)
                    .addKdoc("Posts this event once that much game time has passed.")
                    .addParameter("delay", DURATION)
                    .addParameter("event", type)
                    .addStatement("postAfter(delay.toDouble(%T.SECONDS), event)", UNIT)
                    .build());
        });
        return Optional.of(file.build());
    }

    private Stream<KspClass> events() {
        Stream<String> names = schedule.hasTypedEvents()
                ? schedule.events().values().stream()
                        .filter(EventType::isAccessible)
                        .map(event -> event.name().canonicalName())
                : Stream.of(Object.class.getName());
        return names.flatMap(name -> compilation.declared(name).stream());
    }

    private FunSpec.Builder extension(String name, KspClass event) {
        RootType root = schedule.root();
        boolean isPublic = root.isPublic()
                && Stream.<KSDeclaration>iterate(
                                event.declaration, Objects::nonNull, KSDeclaration::getParentDeclaration)
                        .allMatch(UtilsKt::isPublic);
        return FunSpec.builder(name)
                .addModifiers(isPublic ? KModifier.PUBLIC : KModifier.INTERNAL)
                .receiver(KotlinTypes.applied(
                        new ClassName(
                                root.dispatcher().packageName(),
                                root.dispatcher().simpleName()),
                        Collections.nCopies(root.variables().size(), TypeNames.STAR)));
    }
}
