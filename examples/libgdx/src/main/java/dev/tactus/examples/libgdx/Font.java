package dev.tactus.examples.libgdx;

import com.badlogic.gdx.graphics.Color;
import java.util.List;

/** Capitals and digits, three dots wide and five high. */
final class Font {
    private static final String CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.";

    /** Each digit is a row, from the top, whose three bits are its dots. */
    private static final List<String> GLYPHS = List.of("""
            25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 65644 25563 65655
            34216 72222 55557 55552 55775 55255 55222 71247 75557 26227 71747 71317 55711 74717 74757 71222 75757 75717
            00002""".split("\\s"));

    private static final int ADVANCE = 4;

    private Font() {}

    static float width(String text, float dot) {
        return (text.length() * ADVANCE - 1) * dot;
    }

    /** Writes from the bottom left corner. A character that it lacks is left blank. */
    static void write(Canvas canvas, String text, float x, float y, float dot, Color color) {
        for (int i = 0; i < text.length(); i++) {
            int glyph = CHARACTERS.indexOf(Character.toUpperCase(text.charAt(i)));
            for (int bit = 0; glyph >= 0 && bit < 15; bit++) {
                int row = bit / 3;
                int column = bit % 3;
                if (((GLYPHS.get(glyph).charAt(row) - '0') & (4 >> column)) != 0) {
                    canvas.box(x + (i * ADVANCE + column) * dot, y + (4 - row) * dot, dot, dot, color, 1);
                }
            }
        }
    }
}
