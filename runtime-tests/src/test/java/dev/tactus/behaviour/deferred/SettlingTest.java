package dev.tactus.behaviour.deferred;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static dev.tactus.ErrorPolicy.PROPAGATE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.Deferred;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Deferred changes and posts settle in one way, whatever code made them and whatever the error policy is. */
final class SettlingTest {
    static List<Arguments> everyActorAndPolicy() {
        List<Arguments> all = new ArrayList<>();
        for (Play.Actor actor : Play.Actor.values()) {
            for (ErrorPolicy policy : ErrorPolicy.values()) {
                all.add(Arguments.of(actor, policy, 1));
                all.add(Arguments.of(actor, policy, 2));
            }
        }
        return all;
    }

    private static void expectAndThenTheNext(Play play, Play.Actor actor, Object... entries) {
        play.log.expect(Stream.concat(Stream.of(entries), actor.isOverlapped() ? Stream.empty() : Stream.of("next"))
                .toArray());
    }

    /** Plays a part that leads to one exception, and asserts what the policy makes of it and what else happened. */
    private static void expectFailure(
            Play play, Play.Actor actor, ErrorPolicy policy, Consumer<Deferred> part, Object... entries) {
        if (policy == PROPAGATE) {
            assertThat(assertThrows(ArithmeticException.class, () -> play.frame(actor, part)))
                    .hasMessageThat()
                    .isEqualTo("broken");
            play.log.expect(entries);
        } else {
            play.frame(actor, part);
            play.reported.expect("broken");
            expectAndThenTheNext(play, actor, entries);
        }
        expectNothingLeftOver(play);
    }

    private static void expectNothingLeftOver(Play play) {
        play.game.frame(0.02);
        play.log.expect();
        play.reported.expect();
    }

    @ParameterizedTest
    @MethodSource("everyActorAndPolicy")
    void changesApplyWhenTheirAuthorReturns(Play.Actor actor, ErrorPolicy policy, int threads) {
        try (Play play = new Play(policy, threads)) {
            play.frame(actor, deferred -> {
                deferred.add(() -> deferred.add(play.log.adds("added by a change")));
                deferred.add(play.log.adds("first"));
                deferred.add(play.log.adds("second"));
                play.log.add("returns");
            });
            expectAndThenTheNext(play, actor, "returns", "first", "second", "added by a change");
            expectNothingLeftOver(play);
        }
    }

    @ParameterizedTest
    @MethodSource("everyActorAndPolicy")
    void aThrowDropsTheChangesAndKeepsThePosts(Play.Actor actor, ErrorPolicy policy, int threads) {
        try (Play play = new Play(policy, threads)) {
            expectFailure(play, actor, policy, deferred -> {
                play.news.post("first");
                deferred.add(play.log.adds("dropped"));
                play.news.post("second");
                throw new ArithmeticException("broken");
            });
            play.heard.expect("first", "second");
        }
    }

    @ParameterizedTest
    @MethodSource("everyActorAndPolicy")
    void aChangeThatThrowsLosesOnlyWhatItAdded(Play.Actor actor, ErrorPolicy policy, int threads) {
        try (Play play = new Play(policy, threads)) {
            Consumer<Deferred> part = deferred -> {
                deferred.add(play.log.adds("before"));
                deferred.add(() -> {
                    deferred.add(play.log.adds("dropped"));
                    play.news.post("from the change");
                    throw new ArithmeticException("broken");
                });
                deferred.add(play.log.adds("behind"));
                play.news.post("from its author");
            };
            expectFailure(play, actor, policy, part, "before", "behind");
            play.heard.expect("from its author", "from the change");
        }
    }

    @ParameterizedTest
    @MethodSource("everyActorAndPolicy")
    void anErrorEndsTheFrameAndDropsTheChanges(Play.Actor actor, ErrorPolicy policy, int threads) {
        try (Play play = new Play(policy, threads)) {
            assertThrows(
                    StackOverflowError.class,
                    () -> play.frame(actor, deferred -> {
                        deferred.add(play.log.adds("dropped"));
                        play.news.post("kept");
                        throw new StackOverflowError();
                    }));
            expectNothingLeftOver(play);
            play.heard.expect("kept");
        }
    }

    @ParameterizedTest
    @EnumSource
    void anErrorHandlerThatThrowsIsAskedOnceAndEndsTheFrame(Play.Actor actor) {
        try (Play play = new Play(CONTINUE, 2)) {
            play.game.setErrorHandler((system, subject, e) -> {
                play.reported.add(e.getMessage());
                throw new UnsupportedOperationException();
            });
            assertThrows(
                    UnsupportedOperationException.class,
                    () -> play.frame(actor, deferred -> {
                        deferred.add(play.log.adds("dropped"));
                        throw new ArithmeticException("broken");
                    }));
            play.reported.expect("broken");
            expectNothingLeftOver(play);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aChangeMayFireAndAPostWaitsForTheNextFrame(Play.Actor actor) {
        try (Play play = new Play(PROPAGATE, 2)) {
            play.frame(actor, deferred -> {
                play.news.post("posted");
                deferred.add(() -> play.news.fire("fired"));
            });
            play.heard.expect("fired");
            play.game.frame(0.02);
            play.heard.expect("posted");
        }
    }
}
