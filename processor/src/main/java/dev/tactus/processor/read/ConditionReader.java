package dev.tactus.processor.read;

import dev.tactus.RunIf;
import dev.tactus.SkipIf;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the methods that {@code @RunIf} and {@code @SkipIf} name. */
final class ConditionReader {
    private final Symbols symbols;
    private final Consumer<Problem> problems;

    ConditionReader(Symbols symbols, Consumer<Problem> problems) {
        this.symbols = symbols;
        this.problems = problems;
    }

    List<Declared.Question> read(Element element, TypeElement self) {
        return Stream.of(RunIf.class, SkipIf.class)
                .flatMap(type -> Mirror.all(element, type).stream())
                .flatMap(mirror -> read(mirror, self).stream())
                .toList();
    }

    private Optional<Declared.Question> read(Mirror mirror, TypeElement self) {
        boolean isSelf = mirror.values("value").get(0) instanceof TypeMirror type && type.getKind() == TypeKind.VOID;
        Optional<TypeElement> owner = isSelf
                ? Optional.of(self)
                : mirror.types("value", problems).stream().findFirst();
        // The method is looked for where the annotation was written, so that a subclass cannot change which is meant.
        TypeElement written = mirror.element() instanceof TypeElement type ? type : Symbols.owner(mirror.element());
        return owner.flatMap(type -> method(mirror, isSelf ? written : type).map(method -> {
            boolean ownsIt = Symbols.isStatic(method) && isSelf;
            return new Declared.Question(ownsIt ? written : type, method, mirror.is(RunIf.class), mirror);
        }));
    }

    private Optional<ExecutableElement> method(Mirror mirror, TypeElement owner) {
        String name = mirror.string("method");
        List<ExecutableElement> methods = symbols.methods(owner).stream()
                .map(Method::element)
                .filter(method -> !isEquals(method))
                .toList();
        List<ExecutableElement> tests = methods.stream()
                .filter(method -> method.getReturnType().getKind() == TypeKind.BOOLEAN)
                .toList();
        List<ExecutableElement> named = tests.stream()
                .filter(method -> name.isEmpty() || method.getSimpleName().contentEquals(name))
                .toList();
        List<ExecutableElement> visible = named.stream()
                .filter(method -> !method.getModifiers().contains(Modifier.PRIVATE))
                .toList();
        if (visible.size() == 1 || named.size() == 1) {
            return Optional.of((visible.size() == 1 ? visible : named).get(0));
        }
        List<String> names = (name.isEmpty() && !visible.isEmpty() ? visible : tests)
                .stream()
                        .map(method -> method.getSimpleName().toString())
                        .distinct()
                        .toList();
        String target = Symbols.name(owner) + (name.isEmpty() ? "" : "." + name);
        String addOne = "Give " + Symbols.name(owner) + " a boolean method, or name the class that has one.";
        if (named.size() > 1) {
            problems.accept(mirror.problem(
                    Tag.INVALID_CONDITION,
                    "names " + target + ", which "
                            + (name.isEmpty()
                                    ? "has several boolean methods: " + Wording.list(names) + "."
                                    : "is overloaded."),
                    name.isEmpty() ? "Say which with method = \"name\"." : "Rename all of its overloads but one."));
        } else if (methods.stream().anyMatch(method -> method.getSimpleName().contentEquals(name))) {
            problems.accept(mirror.problem(
                    Tag.INVALID_CONDITION,
                    "names " + target + ", which does not return boolean.",
                    "Change its return type."));
        } else {
            problems.accept(mirror.problem(
                    Tag.UNKNOWN_TARGET,
                    "names " + target + (name.isEmpty() ? ", which has no boolean method." : ", which does not exist."),
                    Wording.suggest(name, names, addOne)));
        }
        return Optional.empty();
    }

    private static boolean isEquals(ExecutableElement method) {
        return method.getSimpleName().contentEquals("equals")
                && method.getParameters().size() == 1
                && !Symbols.isStatic(method);
    }
}
