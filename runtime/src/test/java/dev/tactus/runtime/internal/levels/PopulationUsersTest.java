package dev.tactus.runtime.internal.levels;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.runtime.internal.turn.CallStack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class PopulationUsersTest {
    private long looks;

    /** Counts each time that the population looks at it. */
    private final class Room extends PopulationUser {
        Room() {
            super(new CallStack(null));
        }

        @Override
        boolean isGone() {
            looks++;
            return false;
        }

        @Override
        public boolean equals(Object other) {
            looks++;
            return this == other;
        }

        @Override
        public int hashCode() {
            looks++;
            return System.identityHashCode(this);
        }
    }

    @Test
    void aRoomThatJoinsAPopulationOrPassesOverItLooksAtFewOthers() {
        MemberTable<Object> table = new MemberTable<>(0);
        List<Room> rooms = Stream.generate(Room::new).limit(2000).toList();

        rooms.forEach(table::meet);
        assertThat(looks / rooms.size()).isAtMost(20);

        looks = 0;
        rooms.forEach(table::meet);
        assertThat(looks / rooms.size()).isAtMost(2);
    }
}
