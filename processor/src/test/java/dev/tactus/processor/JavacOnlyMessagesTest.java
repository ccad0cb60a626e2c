package dev.tactus.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

/** Messages that have no transcript, since every transcript must give the same tags under KSP. */
final class JavacOnlyMessagesTest {
    @Test
    void twoSchedulesDoNotNameEachOthersDispatcher() {
        Program program = Program.of("""
                @Schedule class Game { @Phase(Update.class) void open(MenuDispatcher menu) {} }
                @Schedule class Menu { @Phase(Update.class) void resume(GameDispatcher game) {} }
                """);

        assertThat(program.messages())
                .contains(
                        "1: [tactus:unresolved] The dispatcher of game.Game cannot be written: MenuDispatcher is"
                                + " missing. If two schedules name each other's dispatcher, use the interface Dispatcher in one.");
    }

    @Test
    void anElementOfAnAnnotationIsNoResource() {
        assertThat(Program.of("@interface Level { @Shared int value(); }").error())
                .isEqualTo("1: [tactus:misplaced] @Shared on Level.value has no meaning, since that is an element of"
                        + " an annotation. Remove it.");
    }
}
