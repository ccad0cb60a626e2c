package dev.tactus.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Puts a dispatcher's source together. */
public final class DispatcherWriter {
    private static final Pattern JAVA_LANG_IMPORT = Pattern.compile("import java\\.lang\\.(\\w+);\n");

    private DispatcherWriter() {}

    /** The dispatcher of a plan that has no errors. */
    public static List<SourceFile> write(Plan plan) {
        Context context = Context.of(plan);
        // Asked for in list order first, since that is the order in which instances are built.
        Map<Member, Member> placed = plan.groups().stream()
                .flatMap(Group::members)
                .filter(plan.live()::contains)
                .collect(Collectors.toMap(member -> member, member -> member));
        Stream.concat(
                        plan.schedule()
                                .members()
                                .map(placed::get)
                                .filter(Objects::nonNull)
                                .flatMap(Member::calls),
                        plan.arounds().stream().map(Around::call))
                .flatMap(Call::values)
                .filter(value -> value instanceof Value.Resource || value instanceof Value.Instance)
                .forEach(context.supplies()::get);

        Wrappers wrappers = new Wrappers(context, new Jobs(context));
        SystemWriter systems = new SystemWriter(context, wrappers);
        PhaseWriter phases = new PhaseWriter(context, wrappers, systems);
        Map<ClassName, Routine> handlers = new GroupWriter(context, phases, systems).write();
        new EventWriter(context, handlers).write();
        new HostWriter(context, phases, systems).write();
        Callbacks.acceptExcluded(context);
        context.switches().finish(context.supplies());
        new PlanWriter(context).write();

        RootType root = plan.schedule().root();
        TypeSpec.Builder type = declaration(plan.schedule()).addJavadoc(TreeJavadoc.of(plan));
        new ConstructorWriter(context).write(type);
        context.draft().shards().addTo(type);
        return render(
                root,
                type.addMethods(context.draft().methods())
                        .addTypes(context.draft().nested()));
    }

    /** The dispatcher's API with nothing behind it, so that the real error is not buried under "cannot find symbol". */
    public static List<SourceFile> writeEmpty(Schedule schedule) {
        TypeSpec.Builder type = declaration(schedule)
                .addMethod(ConstructorWriter.signature(schedule.root(), "root")
                        .addStatement("super($T.$L)", ErrorPolicy.class, schedule.onError())
                        .build());
        schedule.events().values().stream()
                .filter(EventType::isAccessible)
                .flatMap(event -> EventWriter.Signatures.of(event).build())
                .forEach(type::addMethod);
        type.addMethod(PlanWriter.signature()
                .addStatement("throw new $T($S)", IllegalStateException.class, "This schedule did not compile.")
                .build());
        return render(schedule.root(), type);
    }

    private static TypeSpec.Builder declaration(Schedule schedule) {
        RootType root = schedule.root();
        // Each of these warnings is about users' own declarations, and none could be silenced in a generated file.
        AnnotationSpec suppressed = AnnotationSpec.builder(SuppressWarnings.class)
                .addMember(
                        "value",
                        "{$L}",
                        Stream.of("deprecation", "exports", "rawtypes", "removal", "unchecked")
                                .map(key -> CodeBlock.of("$S", key))
                                .collect(CodeBlock.joining(", ")))
                .build();
        TypeSpec.Builder type = TypeSpec.classBuilder(root.dispatcher())
                .addJavadoc(
                        "Runs the schedule of {@code $L}. Tactus generates this class: change the annotations instead.\n",
                        Wording.name(root.name()))
                .addAnnotation(RuntimeTypes.GENERATED)
                .addAnnotation(suppressed)
                .addTypeVariables(root.variables())
                .superclass(schedule.instrument() ? RuntimeTypes.INSTRUMENTED_BASE : RuntimeTypes.BASE);
        return (root.isPublic() ? type.addModifiers(Modifier.PUBLIC) : type).addModifiers(Modifier.FINAL);
    }

    /** An import from {@code java.lang} stays only where a class of the user's package would hide that name. */
    private static List<SourceFile> render(RootType root, TypeSpec.Builder type) {
        String source = JavaFile.builder(root.dispatcher().packageName(), type.build())
                .build()
                .toString();
        return List.of(new SourceFile(
                root.dispatcher(),
                JAVA_LANG_IMPORT
                        .matcher(source)
                        .replaceAll(match -> root.neighbours().contains(match.group(1)) ? "$0" : "")));
    }
}
