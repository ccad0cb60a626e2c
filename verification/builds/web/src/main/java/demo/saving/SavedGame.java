package demo.saving;

import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import dev.tactus.runtime.save.SaveCodec;
import dev.tactus.runtime.save.SaveException;
import dev.tactus.runtime.save.Saveable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/** A game that is saved, and goes on alike in a second dispatcher. Its bytes are the same on every platform. */
@Schedule(value = SavedGame.class, saveable = true, unsaved = StringBuilder.class)
public final class SavedGame {
    final Ball ball = new Ball();
    final Numbers codec = new Numbers();
    final Population<Integer> herd = new Population<>();
    final StringBuilder log = new StringBuilder();

    static final class Ball implements Saveable {
        double height;

        @Override
        public void save(DataOutput out) throws IOException {
            out.writeDouble(height);
            out.writeLong(0x1_8000_0000L);
        }

        @Override
        public void restore(DataInput in) throws IOException {
            height = in.readDouble();
            if (in.readLong() != 0x1_8000_0000L) {
                throw new IOException("A long has changed.");
            }
        }
    }

    /** Only writes, since a save's check sum shows whether its bytes are those of the JVM. */
    static final class Diary implements Saveable {
        String text = "Day\0 \u00e9\u20ac\ud83d\ude00";

        @Override
        public void save(DataOutput out) throws IOException {
            out.writeUTF(text);
        }

        @Override
        public void restore(DataInput in) {}
    }

    @Schedule(value = Written.class, saveable = true)
    static final class Written {
        final Diary diary = new Diary();

        void update() {}
    }

    static final class Numbers implements SaveCodec<Integer> {
        @Override
        public void write(Integer number, DataOutput out) throws IOException {
            out.writeInt(number);
        }

        @Override
        public Integer read(DataInput in) throws IOException {
            return in.readInt();
        }
    }

    @Phase(Startup.class)
    void start() {
        herd.addSpread(Arrays.asList(1000, -2000), ProcessingLevel.every(0.3));
    }

    @FixedStep(hz = 7)
    void rise(double dt) {
        ball.height += dt;
    }

    @Every(seconds = 0.25)
    void ring(Events<Integer> rings) {
        rings.postAfter(0.2, (int) (ball.height * 1000));
    }

    @RunOn(Integer.class)
    void hear(Integer height) {
        log.append(" ring ").append(height);
    }

    @Phase(PostUpdate.class)
    void graze(@ForEach Integer cow, double dt) {
        log.append(" cow ").append(cow).append('/').append(Math.round(dt * 1000));
    }

    /** Returns a save, and what follows it with and without a restore. */
    public static String play() {
        SavedGame first = new SavedGame();
        SavedGame second = new SavedGame();
        SavedGameDispatcher played = new SavedGameDispatcher(first);
        SavedGameDispatcher restored = new SavedGameDispatcher(second);
        StringBuilder lines = new StringBuilder("before:" + run(played, first));
        byte[] saved = played.save();
        lines.append("\nsaved: ").append(saved.length).append(" bytes, ending ");
        lines.append(Arrays.toString(Arrays.copyOfRange(saved, saved.length - 4, saved.length)));
        restored.restore(saved);
        lines.append("\nplayed:").append(run(played, first));
        lines.append("\nrestored:").append(run(restored, second));
        lines.append("\ndifferences: ").append(restored.differences(played.save()));
        saved[9]++;
        try {
            restored.restore(saved);
        } catch (SaveException e) {
            lines.append('\n').append(e.getMessage());
        }
        return lines + writeTexts();
    }

    private static String writeTexts() {
        Written root = new Written();
        SavedGame_WrittenDispatcher game = new SavedGame_WrittenDispatcher(root);
        StringBuilder lines = new StringBuilder("\nsaved: ").append(Arrays.hashCode(game.save()));
        for (int length : new int[] {21_845, 21_846}) {
            char[] euros = new char[length];
            Arrays.fill(euros, '\u20ac');
            root.diary.text = new String(euros);
            lines.append("\na text of ").append(3 * length).append(" bytes: ");
            try {
                game.save();
                lines.append("saved");
            } catch (SaveException e) {
                lines.append("refused");
            }
        }
        return lines.toString();
    }

    private static String run(SavedGameDispatcher dispatcher, SavedGame game) {
        game.log.setLength(0);
        for (int frame = 0; frame < 7; frame++) {
            dispatcher.frame(0.1);
        }
        return game.log.toString();
    }
}
