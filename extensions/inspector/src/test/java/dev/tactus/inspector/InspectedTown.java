package dev.tactus.inspector;

import dev.tactus.runtime.Workers;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A town under an inspector, with a page open. The test runs the frames and moves the clock. */
abstract class InspectedTown {
    final Town town = new Town(Workers.of(2));
    final TownDispatcher game = new TownDispatcher(town);
    final ManualTime time = new ManualTime();
    final Inspector inspector = new Inspector(0, time);
    Page page;

    @BeforeEach
    void openPage() throws IOException {
        inspector.watch(game);
        page = new Page(inspector);
    }

    @AfterEach
    void closeAll() throws IOException {
        page.close();
        inspector.close();
        game.close();
        town.workers.close();
    }

    /** Runs a frame, and says which systems ran. */
    String frame() {
        List<String> ran = new CopyOnWriteArrayList<>();
        town.work = ran::add;
        game.frame(0.01);
        town.work = name -> {};
        return String.join(" ", ran);
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            game.frame(0.01);
        }
    }
}
