package dev.tactus.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.utils.Array;
import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A serial {@code @ForEach} over libGDX's {@code Array}, which may keep its order or not. */
final class ArrayLoopTest {
    @Schedule(Walk.class)
    record Walk(Array<String> names, Consumer<String> body) {
        @Phase(Update.class)
        void visit(@ForEach String name) {
            body.accept(name);
        }
    }

    private final Array<String> names = Array.with("a", "b", "c", "d", "e");

    private String pass(boolean ordered, Consumer<String> change) {
        names.ordered = ordered;
        StringBuilder visited = new StringBuilder();
        Consumer<String> note = visited::append;
        new ArrayLoopTest_WalkDispatcher(new Walk(names, note.andThen(change))).frame(0.1);
        return visited.toString();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anElementMayRemoveItselfAndAppendOthers(boolean ordered) {
        String visited = pass(ordered, name -> {
            names.removeValue(name, true);
            if (name.equals("b")) {
                names.add("x", "y");
            }
        });
        assertThat(visited.split("")).asList().containsExactly("a", "b", "c", "d", "e", "x", "y");
        assertThat(names).isEmpty();
    }

    private void removeTheFirstAtTheThird(String name) {
        if (name.equals("c")) {
            names.removeIndex(0);
        }
    }

    @Test
    void anOrderedArrayMayLoseAnElementThatHasRun() {
        assertThat(pass(true, this::removeTheFirstAtTheThird)).isEqualTo("abcde");
    }

    @Test
    void anUnorderedArrayThatMovesAnElementBehindTheLoopIsRefused() {
        assertThat(assertThrows(IllegalStateException.class, () -> pass(false, this::removeTheFirstAtTheThird)))
                .hasMessageThat()
                .contains("Deferred");
    }
}
