package dev.tactus.processor.layout.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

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
        for (List<Fragment> share : shares(pieces)) {
            Fragment body = Fragment.join(share);
            Declaration.Method method = Declaration.Method.of(
                            Declaration.Access.PRIVATE,
                            names.method(name + suffix + (calls.size() + 1)),
                            parameters.apply(body),
                            body.code())
                    .throwingAny(throwsAny);
            calls.add(Fragment.join(Fragment.line("$L", method.call()), body.asMethod(unused -> method))
                    .readingEvent(body.readsEvent()));
        }
        return join(calls, suffix + "s");
    }

    private static List<List<Fragment>> shares(List<Fragment> pieces) {
        List<List<Fragment>> shares = new ArrayList<>();
        int weight = 0;
        for (Fragment piece : pieces) {
            if (shares.isEmpty() || weight + piece.weight() > MOST) {
                shares.add(new ArrayList<>());
                weight = 0;
            }
            shares.get(shares.size() - 1).add(piece);
            weight += piece.weight();
        }
        return shares;
    }

    /** One statement for each hundred of a long list of arguments. */
    public static List<Statement> batches(List<CodeBlock> arguments, Function<CodeBlock, CodeBlock> call) {
        List<Statement> statements = new ArrayList<>();
        for (int from = 0; from < arguments.size(); from += 100) {
            List<CodeBlock> batch = arguments.subList(from, Math.min(arguments.size(), from + 100));
            statements.add(new Statement.Line(call.apply(CodeBlock.join(batch, ",$W")), "", 1 + batch.size() / 3));
        }
        return statements;
    }
}
