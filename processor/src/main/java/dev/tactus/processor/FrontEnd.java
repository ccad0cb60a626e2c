package dev.tactus.processor;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.report.ReportFolder;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.write.SourceFile;
import java.io.IOException;
import java.util.List;

/** One round of a compiler: the program that it shows, and where it takes files and messages. */
public interface FrontEnd {
    Compilation compilation();

    /** Told before a root's files are written: the top-level classes that its schedule is made of, the root's first. */
    default void noteOrigins(List<SourceClass> origins) {}

    /** Whether one of the module's top-level classes is read from source, and not from an earlier compile's output. */
    default boolean isCompiled(SourceClass topLevel) {
        return true;
    }

    /** Adds a Java file to the build. */
    void write(RootType root, SourceFile file) throws IOException;

    /** Adds the Kotlin that goes with a plan's dispatcher, if the compilation takes Kotlin. */
    default void writeKotlin(Plan plan) {}

    ReportFolder reports(RootType root);

    /** Shows a problem on the line of {@code site}, which need not be the problem's own. */
    void print(Problem problem, Site site);
}
