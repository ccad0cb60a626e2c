package dev.tactus.stress;

import dev.tactus.RunOn;
import dev.tactus.Schedule;

/** Adds up what is posted to it. */
@Schedule(Inbox.class)
final class Inbox {
    /** Not final, so that only {@code post} publishes it. */
    static final class Letter {
        int value;
    }

    int received;

    static Letter letter() {
        Letter letter = new Letter();
        letter.value = 1;
        return letter;
    }

    @RunOn(Letter.class)
    void receive(Letter letter) {
        received += letter.value;
    }
}
