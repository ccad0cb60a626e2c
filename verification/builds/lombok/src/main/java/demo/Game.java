package demo;

import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import lombok.Data;
import lombok.RequiredArgsConstructor;

/** Lombok writes the constructors that the dispatcher and main call. */
@Schedule
@RequiredArgsConstructor
public final class Game {
    final Score score;

    @Data
    static final class Score {
        private int points;
    }

    @RequiredArgsConstructor
    static final class Scoring {
        private final Score score;

        @Phase(Update.class)
        void award() {
            score.setPoints(score.getPoints() + 10);
            System.out.println(score);
        }
    }

    public static void main(String[] args) {
        new GameDispatcher(new Game(new Score())).frame(1);
    }
}
