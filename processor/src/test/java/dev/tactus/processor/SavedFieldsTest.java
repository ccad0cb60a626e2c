package dev.tactus.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every kind of field, in every kind of class that can hold it, is restored, refused, or left out on purpose. */
final class SavedFieldsTest {
    private static final String HEADER = "import dev.tactus.runtime.save.*; import dev.tactus.processor.cases.toy.*;"
            + " import java.io.*; enum Mode { EASY } class Scratch { int n; }\n";

    private enum Content {
        STATE,
        FIXED,
        LEFT_OUT
    }

    /** {@code cell} is the {@code int} in it that a frame adds to, if there is one. */
    private enum Field {
        PLAIN("int a;", "a", Content.STATE),
        PRIVATE("private int b;", "b", Content.STATE),
        STATIC("static int c;", "c", Content.STATE),
        PRIVATE_STATIC("private static int d;", "d", Content.STATE),
        FINAL_OBJECT("private final int[] e = {0};", "e[0]", Content.STATE),
        REPLACEABLE_OBJECT("private int[] f = {0};", "f[0]", Content.STATE),
        STATIC_OBJECT("private static int[] g = {0};", "g[0]", Content.STATE),
        FINAL_PRIMITIVE("final int h = 1;", "", Content.FIXED),
        FINAL_STRING("private final String i = \"\";", "", Content.FIXED),
        FINAL_ENUM("private final Mode j = Mode.EASY;", "", Content.FIXED),
        SERVICES(
                "private Dispatcher k; private GameDispatcher l; Workers m = Workers.serial(); GameLoop n;",
                "",
                Content.FIXED),
        TRANSIENT("transient int o;", "o", Content.LEFT_OUT),
        OF_UNSAVED_TYPE("final Scratch p = new Scratch();", "p.n", Content.LEFT_OUT),
        INSIDE_A_CONSTANT("static final int[] q = {0};", "q[0]", Content.LEFT_OUT);

        final String declaration;
        final String cell;
        final Content content;

        Field(String declaration, String cell, Content content) {
            this.declaration = declaration;
            this.cell = cell;
            this.content = content;
        }

        boolean isStatic() {
            return declaration.contains("static");
        }
    }

    /** Each has a class {@code H}, whose {@code BODY} has the fields and a method {@code step}, and a root. */
    private enum Holder {
        ROOT("@Schedule(value = Game.class, OPTIONS) static class Game extends H { void update() { step(); } }"
                + " abstract static class H implements FACES { BODY }"),
        CODEC(
                "static final class H implements SaveCodec<String>, FACES { BODY"
                        + " public void write(String s, DataOutput out) {} public String read(DataInput in) { return \"\"; } }"
                        + " @Schedule(value = Game.class, OPTIONS) static class Game { final H h = new H(); void update() { h.step(); } }"),
        STATIC_CODEC(
                "static final class H implements SaveCodec<String>, FACES { BODY"
                        + " public void write(String s, DataOutput out) {} public String read(DataInput in) { return \"\"; } }"
                        + " @Schedule(value = Game.class, OPTIONS) static class Game { static final H h = new H(); void update() { h.step(); } }"),
        BUILT("static class H implements FACES { BODY void update() { step(); } }"),
        SUPERCLASS(
                "abstract static class H implements FACES { BODY } static class S extends H { void update() { step(); } }"),
        STATIC_SYSTEMS("static class H implements FACES { BODY static void update() { step(); } }"),
        STATIC_CONDITION("static class H implements FACES { BODY static boolean ok() { step(); return true; } }"
                + " static class S { @RunIf(H.class) static void update() {} }"),
        SINGLETON(
                "static class H implements FACES { static final H INSTANCE = new H(); BODY void update() { step(); } }"),
        ENUM("enum H implements FACES { ONLY; BODY void update() { step(); } }"),
        HELPER(
                "static class H implements FACES { BODY void run() {} } static class S { static void update(H h) { h.step(); } }"),
        HOSTED(
                "static class H extends Ticker implements FACES { BODY @Override public void tick(float dt) { step(); } }"
                        + " @Schedule(value = H.class, OPTIONS) static class Game { final Toy toy = new Toy(new H()); }");

        private final String source;

        Holder(String source) {
            String listed = !source.contains("class S ")
                    ? "H.class"
                    : name().equals("HELPER") ? "{S.class, H.class}" : "S.class";
            this.source = source.contains("@Schedule")
                    ? source
                    : source + " @Schedule(value = " + listed + ", OPTIONS) static class Game {}";
        }

        private boolean isStatic() {
            return this == STATIC_SYSTEMS || this == STATIC_CONDITION;
        }

        /** The schedule has no instance of a class that only lends it a condition. */
        boolean counts(Field field) {
            return field.content == Content.STATE && (this != STATIC_CONDITION || field.isStatic());
        }

        /** A static system can change only static fields. */
        List<Field> changing(List<Field> fields) {
            return fields.stream()
                    .filter(field -> !field.cell.isEmpty() && (!isStatic() || field.isStatic()))
                    .toList();
        }

        /** A game on one line, inside a class of this name. */
        String game(String name, List<Field> fields, Choice choice) {
            List<String> cells =
                    changing(fields).stream().map(field -> field.cell).toList();
            String body = each(fields.stream().map(field -> field.declaration), "%s")
                    + (isStatic() ? " static" : "")
                    + " void step() { " + each(cells.stream(), "log(++%s);") + " }";
            if (choice == Choice.SAVEABLE) {
                body += " public void save(DataOutput out) throws IOException { "
                        + each(cells.stream(), "out.writeInt(%s);")
                        + " } public void restore(DataInput in) throws IOException { "
                        + each(cells.stream(), "%s = in.readInt();") + " }";
            }
            String unsaved = choice == Choice.UNSAVED ? "H.class, " : "";
            return "class " + name + " { "
                    + source.replace("BODY", body.replace("GameDispatcher", name + "_GameDispatcher"))
                            .replace("FACES", choice == Choice.SAVEABLE ? "Saveable" : "RandomAccess")
                            .replace("OPTIONS", "saveable = true, unsaved = {" + unsaved + "Scratch.class, Toy.class}")
                    + " }\n";
        }

        private static String each(Stream<String> items, String format) {
            return items.map(format::formatted).collect(joining(" "));
        }
    }

    private enum Choice {
        NONE,
        SAVEABLE,
        UNSAVED
    }

    @Test
    void eachFieldThatHoldsStateStopsTheBuildUntilItsClassChooses() {
        StringBuilder source = new StringBuilder(HEADER);
        List<String> games = new ArrayList<>();
        for (Holder holder : Holder.values()) {
            for (Field field : Field.values()) {
                if (holder.counts(field)) {
                    games.add(holder + "_" + field);
                    source.append(holder.game(holder + "_" + field, List.of(field), Choice.NONE));
                }
            }
        }
        List<String> refused = Program.of(source.toString()).messages().stream()
                .map(message -> message.contains("[tactus:unsaveable]")
                        ? games.get(Integer.parseInt(message.substring(0, message.indexOf(':'))) - 2)
                        : message)
                .toList();
        assertThat(refused).containsExactlyElementsIn(games);
    }

    @Test
    void aGameThatBuildsRestoresEachFieldThatWasNotLeftOut() {
        StringBuilder source = new StringBuilder(HEADER);
        StringBuilder main = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (Holder holder : Holder.values()) {
            for (Choice choice : Choice.values()) {
                String name = holder + "_" + choice;
                List<Field> fields = Stream.of(Field.values())
                        .filter(field -> choice != Choice.NONE || !holder.counts(field))
                        .toList();
                source.append(holder.game(name, fields, choice));
                main.append("""
                        { var game = new %1$s_GameDispatcher(new %1$s.Game()); log("%1$s");
                          byte[] saved = game.save(); game.frame(1); game.restore(saved); game.frame(1); }
                        """.formatted(name));
                expected.add(name);
                holder.changing(fields).forEach(field -> expected.add("1"));
                holder.changing(fields).forEach(field -> expected.add(choice == Choice.SAVEABLE ? "1" : "2"));
            }
        }
        assertThat(Program.of(source.toString()).runMain(main.toString())).isEqualTo(expected);
    }
}
