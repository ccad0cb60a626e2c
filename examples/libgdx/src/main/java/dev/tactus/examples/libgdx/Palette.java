package dev.tactus.examples.libgdx;

import com.badlogic.gdx.graphics.Color;
import java.util.List;
import java.util.stream.Stream;

/** The game's colours. */
final class Palette {
    static final Color NIGHT = Color.valueOf("0d1024");
    static final Color DUSK = Color.valueOf("3a2a6e");
    static final Color LIGHT = Color.valueOf("f4f1ff");
    static final Color ACCENT = Color.valueOf("5ee6ff");
    static final List<Color> ROWS = Stream.of("ff5d8f", "ff8c5a", "ffd166", "6ee7a8", "5eb8ff")
            .map(Color::valueOf)
            .toList();

    private Palette() {}
}
