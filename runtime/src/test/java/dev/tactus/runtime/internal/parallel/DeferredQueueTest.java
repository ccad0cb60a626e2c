package dev.tactus.runtime.internal.parallel;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ErrorPolicy;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeferredQueueTest {
    private final Rig serial = new Rig(ErrorPolicy.CONTINUE, 1);

    @Test
    void changesApplyInOrderAndThenThoseThatTheyAdd() {
        serial.call(() -> {
            serial.deferred.add(() -> serial.defer("added later"));
            serial.defer("add");
            serial.defer("remove");
            assertThat(serial.applied).isEmpty();
            serial.deferred.apply();
            assertThat(serial.applied)
                    .containsExactly("add", "remove", "added later")
                    .inOrder();
        });
        assertThat(serial.applied).hasSize(3);
    }

    @Test
    void aNestedCallLeavesItsCallersChangesAlone() {
        serial.call(() -> {
            serial.defer("outer");
            serial.call(() -> serial.defer("inner"));
            assertThrows(
                    IllegalStateException.class,
                    () -> serial.call(() -> {
                        serial.defer("lost");
                        throw new IllegalStateException();
                    }));
        });
        assertThat(serial.applied).containsExactly("inner", "outer").inOrder();
    }

    @Test
    void aChangeThatThrowsIsSpentAndRollingBackAfterItIsHarmless() {
        serial.call(() -> {
            serial.defer("first");
            int mark = serial.deferred.mark();
            serial.deferred.add(() -> {
                throw new IllegalStateException();
            });
            assertThrows(IllegalStateException.class, serial.deferred::apply);
            serial.deferred.rollBack(mark);
            serial.defer("next");
        });
        assertThat(serial.applied).containsExactly("first", "next").inOrder();
    }

    @Test
    void aChangeAddedBetweenCallsIsAppliedByTheNext() {
        serial.defer("early");
        serial.call(() -> serial.defer("late"));
        assertThat(serial.applied).containsExactly("early", "late").inOrder();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void changesKeepSystemElementAndIndexOrder(int threads) {
        try (Rig rig = new Rig(ErrorPolicy.PROPAGATE, threads)) {
            ParallelSystem nested =
                    rig.each("A.nested", i -> rig.workers.forRange(0, 10, j -> rig.defer("" + (10 * i + j))));
            ParallelSystem each = rig.each("B.each", i -> rig.defer("" + (1000 + i)));
            Section section = rig.section(nested, each);
            for (int frame = 0; frame < 30; frame++) {
                rig.applied.clear();
                rig.call(() -> {
                    nested.includeEach(100);
                    each.includeEach(500);
                    section.run(rig.workers);
                    rig.workers.forRange(1500, 2000, i -> rig.defer("" + i));
                    assertThat(rig.applied).hasSize(1500);
                });
                assertThat(rig.applied)
                        .isEqualTo(IntStream.range(0, 2000)
                                .mapToObj(String::valueOf)
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void anElementThatIsADispatcherAppliesItsOwnChangesAndHoldsThoseOfTheOuterOne(int threads) {
        try (Rig server = new Rig(ErrorPolicy.PROPAGATE, threads)) {
            ParallelSystem rooms = server.each("Rooms.tick", i -> {
                Rig room = new Rig(ErrorPolicy.PROPAGATE, 1);
                ParallelSystem each = room.each("Room.each", j -> {
                    room.defer("parallel");
                    server.defer(i + "." + j);
                });
                room.call(() -> {
                    room.defer("serial");
                    server.defer("" + i);
                    room.deferred.apply();
                    each.includeEach(2);
                    room.section(each).run(server.workers);
                });
                assertThat(room.applied)
                        .containsExactly("serial", "parallel", "parallel")
                        .inOrder();
                assertThat(server.applied).isEmpty();
            });
            rooms.includeEach(2);
            server.call(() -> server.section(rooms).run(server.workers));
            assertThat(server.applied)
                    .containsExactly("0", "0.0", "0.1", "1", "1.0", "1.1")
                    .inOrder();
        }
    }

    @Test
    void aChangeMayRunItsOwnSectionAgain() {
        Runnable[] pass = new Runnable[1];
        boolean[] again = {true};
        ParallelSystem each = serial.each("A.each", i -> {
            serial.defer((again[0] ? "outer " : "inner ") + i);
            if (i == 0 && again[0]) {
                serial.deferred.add(() -> {
                    again[0] = false;
                    serial.call(pass[0]);
                });
            }
        });
        Section section = serial.section(each);
        pass[0] = () -> {
            section.open();
            each.includeEach(2);
            section.run(serial.workers);
        };
        serial.call(pass[0]);
        assertThat(serial.applied)
                .containsExactly("outer 0", "inner 0", "inner 1", "outer 1")
                .inOrder();
    }

    @Test
    void aSectionsChangeThatThrowsIsReportedForItsSystemAndTheRestApply() {
        ParallelSystem first = serial.plain(
                "A.run",
                () -> serial.deferred.add(() -> serial.deferred.add(() -> {
                    throw new IllegalStateException("stale");
                })));
        ParallelSystem second = serial.plain("B.run", () -> serial.defer("fine"));
        first.include(null);
        second.include(null);
        serial.call(() -> serial.section(first, second).run(serial.workers));
        assertThat(serial.reported).containsExactly("A.run null stale +0");
        assertThat(serial.applied).containsExactly("fine");
    }
}
