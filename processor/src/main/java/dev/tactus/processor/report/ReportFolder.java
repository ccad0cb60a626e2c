package dev.tactus.processor.report;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a compiler takes the reports of one dispatcher. */
public interface ReportFolder {
    /** The folder of a package, beneath one that the compiler knows nothing of. */
    static ReportFolder beneath(Path base, String packageName) {
        return name -> Entry.onDisk(Files.createDirectories(base.resolve(packageName.replace('.', '/')))
                .resolve(name));
    }

    /** Claims a file, such as {@code GameDispatcher.html}, in the dispatcher's package. Each is asked for once. */
    Entry create(String name) throws IOException;

    /** Claims one that the user did not ask for, which must never be packed into a jar. */
    default Entry createUnasked(String name) throws IOException {
        return create(name);
    }

    /** A file that is yet to be written, and where the user will find it. */
    record Entry(URI location, Opener opener) {
        /** One that is written past the compiler. */
        public static Entry onDisk(Path file) {
            return new Entry(file.toUri(), () -> Files.newOutputStream(file));
        }
    }

    /** Begins the writing of a file. */
    interface Opener {
        OutputStream open() throws IOException;
    }
}
