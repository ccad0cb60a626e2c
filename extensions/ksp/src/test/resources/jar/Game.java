package jar;

@dev.tactus.Schedule(lib.Callable.class)
public class Game extends lib.Base {
    int score = 100;

    public static void main() {
        new GameDispatcher(new Game()).frame(0.25);
    }
}
// > copied
// > zebra lazy hud null 2.0
// > tidy
// > apple 0.25 3
// > renamed
