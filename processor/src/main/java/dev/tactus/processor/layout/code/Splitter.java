package dev.tactus.processor.layout.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Spreads a long body over several methods. HotSpot does not compile a method of over 8,000 bytes, which then runs some
 * 50 times slower.
 *
 * @param parameters those of a method with some of the statements
 */
public record Splitter(
        Names names, String name, Function<Fragment, List<ParameterSpec>> parameters, boolean throwsAny) {
    private static final int MOST = 60;

    /** For statements that name no variable of their method but these. */
    public static Splitter of(Names names, String name, ParameterSpec... passedOn) {
        return new Splitter(names, name, body -> List.of(passedOn), false);
    }

    /** Each of the pieces stays together. */
    public Fragment join(List<Fragment> pieces) {
        return join(pieces, "Part");
    }

    public Fragment joinLines(List<Statement> statements) {
        return join(statements.stream().map(Fragment::of).toList());
    }

    private Fragment join(List<Fragment> pieces, String suffix) {
        if (pieces.size() < 2 || pieces.stream().mapToInt(Fragment::weight).sum() <= MOST) {
            return Fragment.join(pieces);
        }
        List<Fragment> calls = new ArrayList<>();
        for (List<Fragment> share : shares(pieces, Fragment::weight, MOST)) {
            Fragment body = Fragment.join(share);
            Declaration.Method method = method(name + suffix + (calls.size() + 1), body);
            calls.add(Fragment.join(Fragment.line("$L", method.call()), body.asMethod(unused -> method))
                    .readingEvent(body.readsEvent()));
        }
        return join(calls, suffix + "s");
    }

    /** The test that any of these holds. Several stand in methods. */
    public Layer.Check anyOf(List<CodeBlock> tests) {
        List<Declaration.Method> methods = new ArrayList<>();
        List<CodeBlock> left = tests;
        while (left.size() > 1) {
            List<CodeBlock> calls = new ArrayList<>();
            for (List<CodeBlock> share : shares(left, test -> 1, MOST)) {
                Statement answer = Statement.Line.of("return $L", CodeBlock.join(share, " ||$W"))
                        .weighing(share.size());
                methods.add(0, method(name, Fragment.of(answer)).returning(TypeName.BOOLEAN));
                calls.add(methods.get(0).call());
            }
            left = calls;
        }
        return new Layer.Check(left.get(0), Fragment.declaring(methods));
    }

    private Declaration.Method method(String suggestion, Fragment body) {
        return Declaration.Method.of(
                        Declaration.Access.PRIVATE, names.method(suggestion), parameters.apply(body), body.code())
                .throwingAny(throwsAny);
    }

    /** Cuts a list into runs, none of which weighs over {@code most} unless it is one item. */
    static <T> List<List<T>> shares(List<T> items, ToIntFunction<T> weightOf, int most) {
        List<List<T>> shares = new ArrayList<>();
        int weight = 0;
        for (T item : items) {
            weight += weightOf.applyAsInt(item);
            if (shares.isEmpty() || weight > most) {
                shares.add(new ArrayList<>());
                weight = weightOf.applyAsInt(item);
            }
            shares.get(shares.size() - 1).add(item);
        }
        return shares;
    }

    /** One statement for each hundred of a long list of arguments. */
    public static List<Statement> batches(List<CodeBlock> arguments, Function<CodeBlock, CodeBlock> call) {
        return shares(arguments, argument -> 1, 100).stream()
                .<Statement>map(
                        batch -> new Statement.Line(call.apply(CodeBlock.join(batch, ",$W")), "", 1 + batch.size() / 3))
                .toList();
    }
}
