package dev.tactus.processor.report;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;

/** Where a compiler takes the reports of one dispatcher. */
public interface ReportFolder {
    /** Claims a file, such as {@code GameDispatcher.html}, in the dispatcher's package. Each is asked for once. */
    Entry create(String name) throws IOException;

    /** Claims one that the user did not ask for, which must never be packed into a jar. */
    default Entry createUnasked(String name) throws IOException {
        return create(name);
    }

    /** A file that is yet to be written. */
    interface Entry {
        /** Where the user will find it. */
        URI location();

        OutputStream open() throws IOException;
    }
}
