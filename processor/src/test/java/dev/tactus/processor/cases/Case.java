package dev.tactus.processor.cases;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One program of a case file, which reads like this:
 *
 * <pre>
 * === what holds
 * the source of game/Game.java, less its package and imports
 * ! a message about the line above
 * --- file a.B       the source of another file
 * --- library a.B    a file that is compiled first, and is seen as a class file
 * --- without a.B    a class of the library that is not on the class path
 * --- options -Ax    for the compiler
 * --- run            statements, which may call log(value)
 * &gt; what they logged
 * </pre>
 */
record Case(String name, List<Part> parts) {
    /** A heading, such as {@code file a.B}, and the lines beneath it that are not messages or output. */
    record Part(String heading, List<String> lines) {
        boolean is(String kind) {
            return heading.split(" ", 2)[0].equals(kind);
        }

        String argument() {
            return heading.split(" ", 2)[1];
        }

        String text() {
            return String.join("\n", lines);
        }
    }

    private static final String MAIN = "file game.Game";
    private static final String RUNNER = "game.Runner";

    static Case parse(String text) {
        List<String> lines = text.strip().lines().toList();
        List<Part> parts = new ArrayList<>(List.of(new Part(MAIN, new ArrayList<>())));
        for (String line : lines.subList(1, lines.size())) {
            if (line.startsWith("--- ")) {
                parts.add(new Part(line.substring(4), new ArrayList<>()));
            } else if (!line.startsWith("!") && !line.startsWith("> ")) {
                parts.get(parts.size() - 1).lines().add(line);
            }
        }
        return new Case(lines.get(0).substring("=== ".length()), parts);
    }

    /** Compiles it, runs it if it can, and returns its text with the messages and the output that it really gave. */
    String transcript() throws IOException, ReflectiveOperationException {
        try (Javac javac = new Javac()) {
            List<Message> messages = new ArrayList<>();
            if (!sources("library").isEmpty()) {
                messages.addAll(javac.compile(sources("library"), List.of()));
            }
            for (Part part : all("without")) {
                javac.delete(part.argument());
            }
            Map<String, String> sources = sources("file");
            all("run")
                    .forEach(run -> sources.put(
                            RUNNER,
                            "final class Runner { static void main() throws Exception { " + run.text() + "\n} }"));
            messages.addAll(javac.compile(
                    sources, all("options").stream().map(Part::argument).toList()));
            boolean runs = sources.containsKey(RUNNER) && messages.stream().noneMatch(Message::isError);
            return write(messages, runs ? javac.run(RUNNER) : List.of());
        }
    }

    private List<Part> all(String kind) {
        return parts.stream().filter(part -> part.is(kind)).toList();
    }

    private Map<String, String> sources(String kind) {
        Map<String, String> sources = new LinkedHashMap<>();
        all(kind).forEach(part -> sources.put(part.argument(), part.text()));
        return sources;
    }

    /** A message that stands on no line of the program comes last, with its place. */
    private String write(List<Message> messages, List<String> output) {
        List<Message> left = new ArrayList<>(messages);
        StringBuilder text = new StringBuilder("=== " + name + "\n");
        for (Part part : parts) {
            text.append(part.heading().equals(MAIN) ? "" : "--- " + part.heading() + "\n");
            for (int line = 1; line <= part.lines().size(); line++) {
                text.append(part.lines().get(line - 1)).append('\n');
                for (Message message : messages) {
                    if (message.line() == line && part.heading().endsWith(" " + message.file())) {
                        text.append(marked("! ", message.labelled()));
                        left.remove(message);
                    }
                }
            }
        }
        left.forEach(message -> text.append(marked("! ", message.toString())));
        output.forEach(line -> text.append(marked("> ", line)));
        return text.toString();
    }

    private static String marked(String mark, String text) {
        return text.lines().map(line -> mark + line + "\n").collect(joining());
    }
}
