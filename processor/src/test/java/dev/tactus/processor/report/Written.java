package dev.tactus.processor.report;

import dev.tactus.processor.Program;
import java.io.IOException;
import java.util.List;
import javax.tools.StandardLocation;

/** Reads the reports of a compiled program. */
final class Written {
    private Written() {}

    static String report(Program program, String extension) throws IOException {
        return program.compilation()
                .generatedFile(StandardLocation.SOURCE_OUTPUT, "game/GameDispatcher." + extension)
                .orElseThrow()
                .getCharContent(true)
                .toString();
    }

    static List<String> extensions(Program program, String location) {
        return program.compilation().generatedFiles().stream()
                // A file that was only looked for is listed too.
                .filter(file -> file.getLastModified() > 0)
                .map(file -> file.toUri().getPath())
                .filter(path -> path.startsWith("/" + location))
                .map(path -> path.substring(path.lastIndexOf('.') + 1))
                .distinct()
                .toList();
    }
}
