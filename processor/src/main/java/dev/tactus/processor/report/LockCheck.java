package dev.tactus.processor.report;

import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Compares an order with the one in the user's folder of lock files, which it only reads. */
final class LockCheck {
    private static final int MOST_CHANGES = 12;

    private final RootType root;
    private final Path kept;
    private final String written;
    private final boolean hasTask;

    /** {@code written} is where the compiler puts the lock file of the present order. */
    LockCheck(RootType root, LockFolder folder, URI written) {
        this.root = root;
        this.hasTask = folder.hasTask();
        this.kept = folder.path()
                .resolve(root.dispatcher().canonicalName() + ".lock")
                .toAbsolutePath()
                .normalize();
        this.written = "file".equals(written.getScheme())
                ? Path.of(written).normalize().toString()
                : written.toString();
    }

    /** In the unnamed package the two files have one name, so the folder of generated sources cannot hold both. */
    Optional<Problem> overwrite() {
        return kept.toString().equals(written)
                ? invalid("is where the compiler writes the new one", "Give -Atactus.lock a folder of its own.")
                : Optional.empty();
    }

    Optional<Problem> compare(List<LockLine> now) {
        try {
            return changed(LockDiff.changes(
                    LockReader.read(Files.readAllBytes(kept)), now, root.name().packageName()));
        } catch (NoSuchFileException e) {
            return invalid("is missing", "To lock the present order, " + accept("to that path"));
        } catch (IOException e) {
            return invalid(
                    "cannot be read (" + e + ")",
                    "Give -Atactus.lock the folder that holds the file, and let the compiler read it.");
        } catch (LockReader.Unreadable e) {
            return invalid(
                    String.valueOf(e.getMessage()),
                    e.remedy + " or, to accept the present order, " + accept("over it"));
        }
    }

    private Optional<Problem> changed(List<String> changes) {
        if (changes.isEmpty()) {
            return Optional.empty();
        }
        int shown = Math.min(changes.size(), MOST_CHANGES);
        return Optional.of(Tag.ORDER_CHANGED
                .at(root.site())
                .cause("The order of " + root.dispatcher().simpleName() + " differs from its lock file:\n"
                        + String.join("", changes.subList(0, shown))
                        + (shown == changes.size() ? "" : "  and " + (changes.size() - shown) + " more\n"))
                .fix("To accept the new order, " + accept("to " + kept)));
    }

    private String accept(String whereToCopy) {
        return hasTask ? "run gradle tactusUpdateLock." : "copy " + written + " " + whereToCopy + ".";
    }

    private Optional<Problem> invalid(String flaw, String fix) {
        return Optional.of(Tag.INVALID_LOCK
                .at(root.site())
                .cause("The lock file " + kept + " " + flaw + ".")
                .fix(fix));
    }
}
