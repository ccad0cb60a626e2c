package dev.tactus.processor;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.report.Format;
import dev.tactus.processor.report.LockFolder;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the {@code -Atactus.*} options say. One that is wrong has a problem, and keeps its default. */
final class Options {
    private static final String PREFIX = "tactus.";
    private static final String REPORTS = "tactus.reports";
    private static final String LOCK = "tactus.lock";
    private static final String SHUFFLE = "tactus.shuffle";
    private static final String STRICT = "tactus.strict";
    private static final List<String> NAMES = List.of(REPORTS, LOCK, SHUFFLE, STRICT);

    // The Gradle plug-in passes these two, as URIs.
    private static final String GRADLE_LOCKS = "tactus.gradle.locks";
    private static final String GRADLE_REPORTS = "tactus.gradle.reports";

    /** Switches an option off, for builds that always pass it and take its value from a property. */
    private static final String NONE = "none";

    private final Map<String, String> given = new TreeMap<>();
    final List<Problem> problems = new ArrayList<>();
    Set<Format> reports = EnumSet.allOf(Format.class);

    /** Where the reports go, if not among the generated files. */
    Optional<Path> reportFolder = Optional.empty();

    /** The folder of the lock files to compare with. */
    Optional<LockFolder> lock = Optional.empty();

    /** The seed of another order. */
    OptionalLong shuffle = OptionalLong.empty();

    boolean strict;

    /** Takes all of the compiler's options, in which one without a value maps to null. */
    Options(Map<String, ? extends @Nullable String> all) {
        all.forEach((name, value) -> {
            if (name.toLowerCase(Locale.ROOT).startsWith(PREFIX)) {
                given.put(name, value == null ? "" : value.strip());
            }
        });
        given.forEach(this::read);
    }

    /** The known names and the misspelt ones, which have our error and so need no warning from the compiler. */
    Set<String> claimed() {
        return Set.copyOf(Stream.concat(NAMES.stream(), given.keySet().stream()).toList());
    }

    private void read(String name, String value) {
        switch (name) {
            case REPORTS -> readReports(value);
            case LOCK -> readLock(value);
            case SHUFFLE -> readShuffle(value);
            case STRICT -> readStrict(value);
            case GRADLE_LOCKS ->
                lock = folderAt(name, value).filter(Files::isDirectory).map(path -> new LockFolder(path, true));
            case GRADLE_REPORTS -> reportFolder = folderAt(name, value);
            default -> reject("There is no option -A" + name + ".", suggestName(name));
        }
    }

    private Optional<Path> folderAt(String name, String uri) {
        try {
            return Optional.of(new File(URI.create(uri)).toPath());
        } catch (IllegalArgumentException e) {
            reject("-A%s=%s is not the URI of a folder.".formatted(name, uri), "Leave it to the Gradle plug-in.");
            return Optional.empty();
        }
    }

    /** The prefix that all names share would make any two look alike. */
    private static String suggestName(String name) {
        List<String> endings =
                NAMES.stream().map(known -> known.substring(PREFIX.length())).toList();
        return Wording.slipOf(name.substring(PREFIX.length()), endings)
                .map(ending -> "Did you mean -A" + PREFIX + ending + "?")
                .orElse("The options are " + Wording.list(NAMES) + ".");
    }

    private void readReports(String value) {
        if (value.equals("all")) {
            return;
        }
        List<String> extensions =
                Arrays.stream(Format.values()).map(Format::extension).toList();
        Set<Format> picked = EnumSet.noneOf(Format.class);
        for (String word : value.equals(NONE) ? List.<String>of() : List.of(value.split("\\s*,\\s*", -1))) {
            if (!extensions.contains(word)) {
                reject(
                        "-A%s takes all, none or a list of reports, and \"%s\" is not a report."
                                .formatted(REPORTS, word),
                        word.isEmpty() ? "Write a list such as json,html." : Wording.suggest(word, extensions, ""));
                return;
            }
            picked.add(Format.valueOf(word.toUpperCase(Locale.ROOT)));
        }
        reports = picked;
    }

    private void readLock(String value) {
        String fix = "Name the folder that holds the lock files, or none.";
        if (given.containsKey(GRADLE_LOCKS)) {
            reject(
                    "-A" + LOCK + " is given beside the Gradle plug-in, which checks the module's folder locks.",
                    "Remove the option. To lock the order, run gradle tactusUpdateLock.");
        } else if (value.isEmpty()) {
            reject("-A" + LOCK + " has no value.", fix);
        } else if (value.equals(NONE)) {
            lock = Optional.empty();
        } else {
            try {
                lock = Optional.of(new LockFolder(Path.of(value), false));
            } catch (InvalidPathException e) {
                reject("-A%s=%s is not a path: %s.".formatted(LOCK, value, e.getReason()), fix);
            }
        }
    }

    private void readShuffle(String value) {
        try {
            shuffle = value.equals(NONE) ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(value));
        } catch (NumberFormatException e) {
            reject(
                    "-A%s takes a seed, and \"%s\" is not one.".formatted(SHUFFLE, value),
                    "Give a whole number that fits a long, or none.");
        }
    }

    private void readStrict(String value) {
        strict = value.isEmpty() || value.equalsIgnoreCase("true");
        if (!strict && !value.equalsIgnoreCase("false")) {
            reject(
                    "-A%s is a switch, and \"%s\" is not a value for one.".formatted(STRICT, value),
                    "Give true or false.");
        }
    }

    private void reject(String cause, String fix) {
        problems.add(new Problem(Tag.INVALID_OPTION, Site.NONE, cause, fix));
    }
}
