package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Pipeline;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Gates;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Traits;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;

/** Builds the systems and phases of one schedule, and notes the phases, events and states that they name. */
final class MemberReader {
    private final Symbols symbols;
    private final Resources resources;
    private final TraitReader traits;
    private final CallReader calls;
    private final Rates rates;
    private final Consumer<Declared.Mention> mentions;
    private final Consumer<Problem> problems;

    MemberReader(
            Symbols symbols,
            Resources resources,
            CallReader calls,
            Rates rates,
            Consumer<Declared.Mention> mentions,
            Consumer<Problem> problems) {
        this.symbols = symbols;
        this.resources = resources;
        this.traits = new TraitReader(symbols, problems);
        this.calls = calls;
        this.rates = rates;
        this.mentions = mentions;
        this.problems = problems;
    }

    SystemMethod system(SystemClass owner, SystemClass.Entry entry) {
        Declared declared = owner.traits().then(traits.read(entry.annotated(), owner.type()));
        Site site = SystemFinder.siteOf(entry.annotated());
        Call call = calls.read(owner.type(), entry.method(), CallReader.Role.SYSTEM, site);
        Mirror mode = declared.mode();
        return new SystemMethod(
                call.id(),
                call,
                Access.allows(owner.type(), resources.home()),
                symbols.lineageNames(owner.type()),
                mode == null ? SystemMethod.Mode.SERIAL : mode(mode),
                mode == null ? site : mode.site(),
                bind(owner.type(), declared),
                site);
    }

    private static SystemMethod.Mode mode(Mirror mirror) {
        if (mirror.is(Parallel.class)) {
            return SystemMethod.Mode.PARALLEL;
        }
        return mirror.is(Overlapped.class) ? SystemMethod.Mode.OVERLAPPED : SystemMethod.Mode.SYNCHRONIZE;
    }

    Optional<Around> around(SystemClass owner, SystemClass.Entry entry) {
        Mirror mirror = Mirror.find(entry.annotated(), dev.tactus.Around.class).orElseThrow();
        return PhaseReader.phases(mirror, "value", symbols, problems).stream()
                .findFirst()
                .map(phase -> {
                    mentions.accept(new Declared.Mention(Declared.Mention.Kind.PHASE, phase, mirror.site()));
                    return new Around(
                            ClassName.get(phase),
                            calls.read(owner.type(), entry.method(), CallReader.Role.AROUND, mirror.site()),
                            mirror.site());
                });
    }

    /** The frame is the top of its group, so what would place or order it elsewhere does not count. */
    PhaseNode phase(TypeElement type, boolean isFrame) {
        Site pipelineSite = Mirror.find(type, Pipeline.class).map(Mirror::site).orElse(Site.of(type));
        List<TypeElement> pipeline = PhaseReader.pipeline(type, symbols, problems);
        pipeline.forEach(
                child -> mentions.accept(new Declared.Mention(Declared.Mention.Kind.PHASE, child, pipelineSite)));
        Declared declared = traits.read(type, type);
        boolean accessible = Access.allows(type, resources.home());
        if (!accessible && declared.toggle() != Gates.Toggle.NONE) {
            problems.accept(Access.refuse(type, Site.of(type), resources.root()));
        }
        return new PhaseNode(
                ClassName.get(type),
                accessible,
                pipeline.stream().map(ClassName::get).toList(),
                pipelineSite,
                bind(type, isFrame ? declared.atTop() : declared),
                Site.of(type));
    }

    private Traits bind(TypeElement type, Declared declared) {
        declared.mentions().forEach(mentions);
        Gates gates = new Gates(
                declared.toggle(),
                declared.states(),
                declared.questions().stream().map(this::condition).toList());
        return new Traits(
                declared.place(),
                declared.constraints(),
                declared.priority() == null ? 0 : declared.priority(),
                gates,
                declared.pausable(),
                rates.apply(type, declared.timer()),
                declared.timerSite());
    }

    private Gates.Condition condition(Declared.Question question) {
        return new Gates.Condition(
                calls.read(
                        question.owner(),
                        new Method(question.method()),
                        CallReader.Role.CONDITION,
                        question.mirror().site()),
                question.runsOn(),
                question.mirror().site());
    }
}
