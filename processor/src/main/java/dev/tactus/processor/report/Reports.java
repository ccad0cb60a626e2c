package dev.tactus.processor.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.order.Planner;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes the reports of one plan. */
public final class Reports {
    private final Plan plan;
    private final RootType root;
    private final Set<Format> formats;
    private final ReportFolder folder;
    private final List<Problem> problems = new ArrayList<>();

    public Reports(Plan plan, Set<Format> formats, ReportFolder folder) {
        this.plan = plan;
        this.root = plan.schedule().root();
        this.formats = formats;
        this.folder = folder;
    }

    /** The JSON report of a plan that has no errors. */
    public static String json(Plan plan) {
        try {
            return Json.write(plan, Link.of(plan.orderings()), List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Returns what went wrong, a difference from the lock file included.
     *
     * @param found the plan's problems; with an error among them, only the page is written, to show it
     * @param locks the folder of lock files to compare with
     */
    public List<Problem> write(List<Problem> found, Optional<LockFolder> locks) {
        List<Problem> errors = new ArrayList<>(found);
        errors.removeIf(problem -> problem.tag().isWarning());
        try {
            if (errors.isEmpty()) {
                lock(locks);
                views();
            } else if (formats.contains(Format.HTML) && errors.stream().noneMatch(e -> e.tag() == Tag.TOO_LARGE)) {
                save(Format.HTML, Page.write(Json.write(plan, Link.of(plan.orderings()), errors)));
            }
        } catch (IOException e) {
            // Beside other errors, this one is more likely their result than a mistake of its own.
            if (errors.isEmpty()) {
                problems.add(Tag.INVALID_OPTION
                        .at(root.site())
                        .cause("Cannot write the reports of "
                                + root.dispatcher().simpleName() + ": " + e.getMessage() + ".")
                        .fix("Free the file's path, or leave the report out of -Atactus.reports."));
            }
        }
        return problems;
    }

    private void views() throws IOException {
        boolean data = formats.contains(Format.JSON) || formats.contains(Format.HTML);
        boolean drawn = formats.contains(Format.MMD) || formats.contains(Format.DOT);
        List<Link> links = data || drawn ? Link.of(plan.orderings()) : List.of();
        if (data) {
            String json = Json.write(plan, links, List.of());
            if (formats.contains(Format.JSON)) {
                save(Format.JSON, json);
            }
            if (formats.contains(Format.HTML)) {
                save(Format.HTML, Page.write(json));
            }
        }
        if (drawn) {
            Diagram diagram = WholeDiagram.of(plan, links);
            if (formats.contains(Format.MMD)) {
                save(Format.MMD, Mermaid.write(plan, diagram));
            }
            if (formats.contains(Format.DOT)) {
                save(Format.DOT, Dot.write(root.dispatcher().canonicalName(), diagram));
            }
        }
    }

    /** A check always writes the file, since its errors say to copy that. */
    private void lock(Optional<LockFolder> locks) throws IOException {
        if (locks.isEmpty() && !formats.contains(Format.LOCK)) {
            return;
        }
        // The lock holds the order that ships, so that a shuffled build neither fails on it nor offers to replace it.
        Plan shipped = plan.shuffle().isPresent()
                ? Planner.replan(plan.schedule(), plan.schedule().excluded())
                : plan;
        List<LockLine> lines = LockWriter.lines(shipped);
        ReportFolder.Entry file = formats.contains(Format.LOCK)
                ? folder.create(nameOf(Format.LOCK))
                : folder.createUnasked(nameOf(Format.LOCK));
        if (locks.isPresent()) {
            LockCheck check = new LockCheck(root, locks.get(), file.location());
            Optional<Problem> overwrite = check.overwrite();
            overwrite.or(() -> check.compare(lines)).ifPresent(problems::add);
            if (overwrite.isPresent()) {
                return;
            }
        }
        save(file, LockWriter.text(root.dispatcher().canonicalName(), lines));
    }

    private String nameOf(Format format) {
        return root.dispatcher().simpleName() + "." + format.extension();
    }

    private void save(Format format, String text) throws IOException {
        save(folder.create(nameOf(format)), text);
    }

    /** As bytes: a writer would use the compiler's encoding. */
    private static void save(ReportFolder.Entry file, String text) throws IOException {
        try (OutputStream out = file.opener().open()) {
            out.write(text.getBytes(UTF_8));
        }
    }
}
