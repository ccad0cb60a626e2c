package dev.tactus.processor.layout.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A class before it is known whether one class file can hold it. One that cannot becomes a chain of abstract classes,
 * each of which extends the one before, since a class holds only 65,535 constants.
 *
 * @param prologue the constructor's first statements
 * @param setUp those that follow once the fields with values are made
 * @param build those that run users' code, inside {@code guard}
 * @param calls methods, each before those that it calls
 * @param routes methods that may call any of {@code calls}
 */
public record ClassDraft(
        ClassName name,
        ClassName superclass,
        List<ClassName> interfaces,
        ParameterSpec parameter,
        List<Declaration.Field> fields,
        List<Statement> prologue,
        List<Statement> setUp,
        List<Statement> build,
        boolean buildThrows,
        Layer guard,
        List<Declaration.Method> calls,
        List<Declaration.Method> routes) {

    /** A plain call takes up to about 15 constants. */
    private static final int MOST_WEIGHT = 3_600;

    /** A constructor holds 65,535 bytes, and a field's value takes up to about 50. */
    private static final int MOST_IN_CONSTRUCTOR = 1_200;

    /** The classes, the one that has the name last. */
    public List<GeneratedClass> classes(Names names, Function<ClassName, TypeName> generic) {
        int inConstructor =
                (int) fields.stream().filter(field -> field.value() != null).count()
                        + Statement.weight(setUp)
                        + Statement.weight(build);
        List<Declaration.Method> methods =
                Stream.concat(calls.stream(), routes.stream()).toList();
        int inMethods = methods.stream().mapToInt(ClassDraft::weight).sum();
        if (inConstructor <= MOST_IN_CONSTRUCTOR && fields.size() + inConstructor + inMethods <= MOST_WEIGHT) {
            Fragment constructor =
                    Fragment.join(Fragment.of(prologue), Fragment.of(setUp), guard.around(Fragment.of(build)));
            return List.of(new GeneratedClass(
                    name, superclass, interfaces, fields, true, parameter, constructor.code(), methods));
        }
        return chain(names, generic);
    }

    private static int weight(Declaration declaration) {
        return 1 + (declaration instanceof Declaration.Method method ? Statement.weight(method.body()) : 0);
    }

    private List<GeneratedClass> chain(Names names, Function<ClassName, TypeName> generic) {
        Fragment made = Splitter.of(names, "make").joinLines(assignments(false));
        Fragment senders = Splitter.of(names, "makeSenders").joinLines(assignments(true));
        Fragment prepared = Splitter.of(names, "setUp", parameter).joinLines(setUp);
        Fragment built = new Splitter(names, "build", body -> List.of(parameter), buildThrows).joinLines(build);

        // Each declaration must stand no later in the chain than the first that names it.
        List<Declaration> ordered = new ArrayList<>();
        fields.forEach(field -> ordered.add(new Declaration.Field(field.type(), field.name(), null, field.kind())));
        List<Declaration.Method> last = new ArrayList<>(senders.all(Declaration.Method.class));
        for (List<Declaration.Method> methods :
                List.of(calls, routes, Fragment.join(made, prepared, built).all(Declaration.Method.class))) {
            for (int i = methods.size() - 1; i >= 0; i--) {
                if (methods.get(i).access() == Declaration.Access.PUBLIC
                        || methods.get(i).name().equals("outline")) {
                    last.add(0, methods.get(i));
                } else {
                    ordered.add(methods.get(i));
                }
            }
        }

        List<GeneratedClass> classes = new ArrayList<>();
        TypeName base = superclass;
        for (List<Declaration> declarations : Splitter.shares(ordered, ClassDraft::weight, MOST_WEIGHT)) {
            Fragment share = Fragment.declaring(declarations);
            String suggestion = name.simpleName() + "Part" + (classes.size() + 1);
            ClassName part = name.peerClass(names.topLevelType(suggestion, suggestion));
            classes.add(new GeneratedClass(
                    part,
                    base,
                    classes.isEmpty() ? interfaces : List.of(),
                    share.all(Declaration.Field.class),
                    false,
                    null,
                    List.of(),
                    share.all(Declaration.Method.class)));
            base = generic.apply(part);
        }
        Fragment constructor = Fragment.join(made, senders, Fragment.of(prologue), prepared, guard.around(built));
        classes.add(new GeneratedClass(name, base, interfaces, List.of(), false, parameter, constructor.code(), last));
        return classes;
    }

    private List<Statement> assignments(boolean senders) {
        return fields.stream()
                .filter(field -> field.value() != null && (field.kind() == Declaration.Field.Kind.SENDER) == senders)
                .map(field -> Statement.line("this.$L = $L", field.name(), field.value()))
                .toList();
    }
}
