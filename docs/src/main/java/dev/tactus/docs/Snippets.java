package dev.tactus.docs;

import static java.util.Comparator.comparingInt;

import dev.tactus.docs.Block.Keyword;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Goes through the blocks of a page: it compiles the Java, and compares the rest with what they claim to show. */
final class Snippets {
    private final Path repository;
    private final Path scratch;
    private final List<Fault> faults = new ArrayList<>();
    /** The latest Java block's messages that no error block has shown yet. */
    private final List<Fault> unshown = new ArrayList<>();

    private Program shared = Program.EMPTY;
    private Program program = Program.EMPTY;
    private List<String> options = List.of();
    private Optional<Build> build = Optional.empty();

    /** A later block may yet continue the program with its root. */
    private Optional<Fault> rootless = Optional.empty();

    private Snippets(Path repository, Path scratch) {
        this.repository = repository;
        this.scratch = scratch;
    }

    static List<Fault> check(Page page, Path repository, Path scratch) {
        Snippets snippets = new Snippets(repository, scratch);
        Block.of(page, snippets.faults::add).forEach(snippets::check);
        snippets.rootless.ifPresent(snippets.faults::add);
        return Stream.concat(snippets.faults.stream(), snippets.unshown.stream())
                .sorted(comparingInt(Fault::line))
                .toList();
    }

    private void check(Block block) {
        for (String hidden : block.arguments(Keyword.SHARED)) {
            shared = shared.with(hidden);
        }
        if (block.has(Keyword.EXCERPT)) {
            checkExcerpt(block);
        } else if (block.has(Keyword.GENERATED)) {
            checkGenerated(block);
        } else if (block.has(Keyword.ERROR)) {
            checkError(block);
        } else if (block.has(Keyword.OUTPUT)) {
            checkOutput(block);
        } else if (block.language().equals("java")) {
            compile(block);
        } else if (Stream.of(Keyword.GIVEN, Keyword.CONTINUED, Keyword.OPTIONS).anyMatch(block::has)) {
            fail(block, "The comment above belongs to a Java block.");
        }
    }

    private void compile(Block block) {
        faults.addAll(unshown);
        unshown.clear();
        if (!block.has(Keyword.CONTINUED)) {
            rootless.ifPresent(faults::add);
            program = shared;
            options = List.of();
        }
        for (String hidden : block.arguments(Keyword.GIVEN)) {
            program = program.with(hidden);
        }
        for (String given : block.arguments(Keyword.OPTIONS)) {
            options = List.of(given.split("\\s+", -1));
        }
        program = program.with(block.code());
        rootless = program.lacksRoot()
                ? Optional.of(new Fault(
                        block.line(),
                        "The processor checks no system without a root. Add a @Schedule, hidden if you like."))
                : Optional.empty();
        build = Optional.of(Build.of(program, options, scratch));
        build.get().messages().forEach(message -> unshown.add(new Fault(block.line(), message)));
    }

    private void checkExcerpt(Block block) {
        String name = block.arguments(Keyword.EXCERPT).get(0);
        Path file = repository.resolve(name);
        if (!Files.isRegularFile(file)) {
            fail(block, "There is no file " + name + ".");
        } else if (!new Excerpt(block.code()).isIn(Page.textOf(file))) {
            fail(block, "These lines are not in " + name + ".");
        }
    }

    private void checkGenerated(Block block) {
        List<String> files = build.map(Build::generated).orElse(List.of());
        if (files.stream().noneMatch(new Excerpt(block.code())::isIn)) {
            fail(block, "These lines were not generated. This was:\n" + String.join("\n", files));
        }
    }

    /** The block may add what javac prints around a message: its place, and the source line. */
    private void checkError(Block block) {
        String shown = oneLine(block.code());
        // Three dots stand for what differs between machines, such as a path.
        Pattern abridged = Pattern.compile(Pattern.quote(shown).replace("...", "\\E.*\\Q"));
        if (!unshown.removeIf(each -> shown.contains(oneLine(each.message()))
                || abridged.matcher(oneLine(each.message())).matches())) {
            fail(block, "The Java block above does not give this message.");
        }
    }

    private void checkOutput(Block block) {
        String hidden = block.arguments(Keyword.OUTPUT).get(0);
        Program whole = program.with(hidden);
        if (build.isEmpty() || whole.mainClass().isEmpty()) {
            fail(block, "There are no statements to run, and no main method.");
            return;
        }
        Build runnable = hidden.isEmpty() ? build.get() : Build.of(whole, options, scratch);
        if (!runnable.messages().isEmpty()) {
            fail(block, "The program does not compile: " + runnable.messages().get(0));
            return;
        }
        try {
            String printed = runnable.run(whole.mainClass().get());
            if (!printed.lines().toList().equals(block.code().lines().toList())) {
                fail(block, "The program printed:\n" + printed);
            }
        } catch (ReflectiveOperationException e) {
            fail(block, "The program threw " + Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    private void fail(Block block, String message) {
        faults.add(new Fault(block.line(), message));
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
