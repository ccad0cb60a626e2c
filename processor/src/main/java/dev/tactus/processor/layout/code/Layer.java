package dev.tactus.processor.layout.code;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;

/** Something that surrounds a call: a gate, a timer, a loop or a guard. */
public interface Layer {
    Fragment around(Fragment inside);

    /**
     * Lets what is inside run only if a test holds. Neighbours share one {@code if} where they can.
     *
     * @param needs the declarations behind the test
     * @param otherwise what runs if it fails
     */
    record Check(CodeBlock test, Fragment needs, Fragment otherwise) implements Layer {
        public Check(CodeBlock test, Fragment needs) {
            this(test, needs, Fragment.NOTHING);
        }

        public static Check of(CodeBlock test, Declaration... needs) {
            return new Check(test, Fragment.declaring(needs));
        }

        public Check testing(CodeBlock other) {
            return new Check(other, needs, otherwise);
        }

        public Check orElse(Fragment actions) {
            return new Check(test, needs, actions);
        }

        private boolean joins(Check next) {
            return otherwise.code().equals(next.otherwise.code());
        }

        private Check and(Check next) {
            return new Check(CodeBlock.of("$L &&$W$L", test, next.test), Fragment.join(needs, next.needs), otherwise);
        }

        @Override
        public Fragment around(Fragment inside) {
            return Fragment.join(
                    needs,
                    inside.inside(body -> Statement.block(
                            CodeBlock.of("if ($L)", test), body, CodeBlock.of("else"), otherwise.code())),
                    Fragment.declaring(otherwise.declarations()));
        }
    }

    /** A {@code for}, whose {@code start} and {@code step} may be empty. {@code first} begins its body. */
    record Loop(CodeBlock start, CodeBlock test, CodeBlock step, Fragment needs, Fragment first) implements Layer {
        public static Loop of(CodeBlock start, CodeBlock test, Declaration... needs) {
            return new Loop(start, test, CodeBlock.of(""), Fragment.declaring(needs), Fragment.NOTHING);
        }

        @Override
        public Fragment around(Fragment inside) {
            CodeBlock head = start.toString().isEmpty() && step.toString().isEmpty()
                    ? CodeBlock.of("while ($L)", test)
                    : CodeBlock.of("for ($L; $L; $L)", start, test, step);
            return Fragment.join(needs, Fragment.join(first, inside).inside(head));
        }
    }

    /** The layers with each run of checks as one. */
    static List<Layer> merge(List<? extends Layer> layers) {
        List<Layer> merged = new ArrayList<>();
        for (Layer layer : layers) {
            int last = merged.size() - 1;
            if (last >= 0
                    && merged.get(last) instanceof Check earlier
                    && layer instanceof Check check
                    && earlier.joins(check)) {
                merged.set(last, earlier.and(check));
            } else {
                merged.add(layer);
            }
        }
        return merged;
    }

    /** The first layer is outermost. */
    static Fragment nest(List<? extends Layer> layers, Fragment inside) {
        List<Layer> merged = merge(layers);
        Fragment nested = inside;
        for (int i = merged.size() - 1; i >= 0; i--) {
            nested = merged.get(i).around(nested);
        }
        return nested;
    }
}
