package dev.tactus.processor;

import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.report.ReportFolder;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.write.SourceFile;
import java.io.IOException;

/** One round of a compiler: the program that it shows, and where it takes files and messages. */
public interface FrontEnd {
    Compilation compilation();

    /** Adds a Java file to the build. */
    void write(RootType root, SourceFile file) throws IOException;

    ReportFolder reports(RootType root);

    /** Shows a problem on the line of {@code site}, which need not be the problem's own. */
    void print(Problem problem, Site site);
}
