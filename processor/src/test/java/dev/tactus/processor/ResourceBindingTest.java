package dev.tactus.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

/** Which resource or instance the processor gives each parameter, and when the dispatcher reads it. */
final class ResourceBindingTest {
    @Test
    void aParameterTakesTheResourceOfItsTypeGenericsIncludedOrTheOneThatItNames() {
        assertThat(Program.of("""
                @Schedule record Game(List<String> names, List<Integer> scores, String left, String right) {
                    @Phase(Update.class)
                    static void show(Collection<? extends Number> a, List<String> b, @From("right") String c, float dt) {
                        log(a + " " + b + " " + c + " " + dt);
                    }
                }
                """)
                        .runMain(
                                "new GameDispatcher(new Game(List.of(\"x\"), List.of(7), \"l\", \"r\")).frame(0.125);"))
                .containsExactly("[7] [x] r 0.125");
    }

    @Test
    void aFieldThatIsNotFinalIsReadAtEachCall() {
        assertThat(Program.of("""
                @Schedule class Game {
                    String level = "one";
                    @Phase(Update.class) static void before(String level) { log(level); }
                    @Phase(Update.class) static void load(Game game) { game.level = "two"; }
                    @Phase(Update.class) static void after(String level) { log(level); }
                }
                """).frame()).containsExactly("one", "two").inOrder();
    }

    @Test
    void theAccessorsOfAnInterfaceAreReadAtEachCall() {
        assertThat(Program.of("""
                @Schedule(Show.class) interface Game { int score(); }
                class Show { static void run(int score) { log(score); } }
                """).runMain("""
                Dispatcher game = new GameDispatcher(new AtomicInteger()::incrementAndGet);
                game.frame(1);
                game.frame(1);
                """)).containsExactly("1", "2").inOrder();
    }

    @Test
    void aResourceThatIsASystemsInstanceIsUsedAndLeftOpen() {
        assertThat(Program.of("""
                @Schedule(Named.class) class Game { final Named named = new Named("mine"); }
                record Named(String name) implements AutoCloseable {
                    void run() { log(name); }
                    public void close() { log("closed"); }
                }
                """).frame()).containsExactly("mine");
    }

    @Test
    void instancesAreBuiltOnceFromResourcesAndClosedLastFirstAfterShutdown() {
        assertThat(Program.of("""
                @Schedule({User.class, Store.class}) class Game { final String path = "save"; }
                class Store implements AutoCloseable {
                    Store(String path) { log("open " + path); }
                    @Phase(Shutdown.class) void flush() { log("flush"); }
                    public void close() { log("close store"); }
                }
                class User implements AutoCloseable {
                    private final Store store;
                    User(Store store) { this.store = store; log("user"); }
                    void run(Store again) { log(again == store); }
                    public void close() { log("close user"); }
                }
                """).frame())
                .containsExactly("open save", "user", "true", "flush", "close user", "close store")
                .inOrder();
    }

    @Test
    void aConstructorThatThrowsClosesWhatWasBuilt() {
        assertThat(Program.of("""
                @Schedule({A.class, B.class}) class Game {}
                class A implements AutoCloseable { void run() {} public void close() { log("closed"); } }
                class B { B() { throw new IllegalStateException("no"); } void run() {} }
                """).runMain("fails(() -> new GameDispatcher(new Game()));"))
                .containsExactly("closed", "IllegalStateException: no")
                .inOrder();
    }

    @Test
    void twoDispatchersOfOneRootShareNothing() {
        assertThat(Program.of("""
                @Schedule(Count.class) class Game {}
                class Count { int runs; void run(FrameTime time) { log(++runs + " " + time.frame()); } }
                """).run("game.frame(1); game.frame(1); new GameDispatcher(new Game()).frame(1);"))
                .containsExactly("1 1", "2 2", "1 1")
                .inOrder();
    }

    @Test
    void forEachWalksArraysListsAndTypesWithASizeField() {
        assertThat(Program.of("""
                @Schedule class Game {
                    final String[] words = {"a", "b"};
                    final List<Integer> numbers = List.of(1, 2);
                    final Bag<Character> letters = new Bag<>(List.of('x', 'y', 'z'));
                    @Phase(Update.class) static void word(@ForEach String word) { log(word); }
                    @Phase(Update.class) static void number(@ForEach Integer number) { log(number); }
                    @Phase(Update.class) static void letter(@ForEach Character letter) { log(letter); }
                }
                class Bag<T> {
                    public int size = 2;
                    private final List<T> items;
                    Bag(List<T> items) { this.items = items; }
                    public T get(int index) { return items.get(index); }
                }
                """).frame())
                .containsExactly("a", "b", "1", "2", "x", "y")
                .inOrder();
    }
}
