package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;

/**
 * Spreads a long body over several methods. HotSpot does not compile a method of over 8,000 bytes, which then runs some
 * 50 times slower.
 */
record Splitter(Draft draft, Draft.Part part, String name, List<ParameterSpec> passedOn) {
    private static final int MOST = 50;

    /** Statements that stay together, and about how many plain calls they amount to. */
    record Item(int weight, Body body) {
        static Item of(CodeBlock code) {
            return new Item(1, scope -> code);
        }
    }

    CodeBlock write(List<Item> items, Scope scope) {
        return write(items, scope, "Part");
    }

    private CodeBlock write(List<Item> items, Scope scope, String suffix) {
        if (items.size() < 2 || items.stream().mapToInt(Item::weight).sum() <= MOST) {
            return inline(items, scope);
        }
        List<Item> calls = new ArrayList<>();
        for (List<Item> share : shares(items)) {
            String method = name + suffix + (calls.size() + 1);
            calls.add(new Item(
                    1,
                    outer -> Routine.define(
                                    draft, part, method, TypeName.VOID, passedOn, outer, inner -> inline(share, inner))
                            .statement(outer)));
        }
        return write(calls, scope, suffix + "s");
    }

    private static CodeBlock inline(List<Item> items, Scope scope) {
        return Code.sequence(items.stream().map(item -> item.body().write(scope)));
    }

    private static List<List<Item>> shares(List<Item> items) {
        List<List<Item>> shares = new ArrayList<>();
        int weight = MOST;
        for (Item item : items) {
            if (weight + item.weight() > MOST || shares.isEmpty()) {
                shares.add(new ArrayList<>());
                weight = 0;
            }
            shares.get(shares.size() - 1).add(item);
            weight += item.weight();
        }
        return shares;
    }
}
