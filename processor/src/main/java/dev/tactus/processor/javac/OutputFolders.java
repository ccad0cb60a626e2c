package dev.tactus.processor.javac;

import dev.tactus.processor.write.SourceFile;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.StandardLocation;

/** The folders of a module's generated sources and of its classes, with what earlier compiles have left there. */
record OutputFolders(Path sources, Path classes) {
    /** Empty if the folders are not on disk. ecj gives out each file once, so each processor asks for its own. */
    static Optional<OutputFolders> of(ProcessingEnvironment environment, Class<?> asker) {
        Filer filer = environment.getFiler();
        return folder(filer, StandardLocation.SOURCE_OUTPUT, asker)
                .flatMap(sources -> folder(filer, StandardLocation.CLASS_OUTPUT, asker)
                        .map(classes -> new OutputFolders(sources, classes)));
    }

    private static Optional<Path> folder(Filer filer, StandardLocation location, Class<?> asker) {
        try {
            URI file = locate(filer, location, asker.getSimpleName() + "." + location);
            return "file".equals(file.getScheme())
                    ? Optional.ofNullable(Path.of(file).normalize().getParent())
                    : Optional.empty();
        } catch (IOException | IllegalArgumentException | UnsupportedOperationException noOneFolder) {
            return Optional.empty();
        }
    }

    private static URI locate(Filer filer, StandardLocation location, String name) throws IOException {
        try {
            return filer.getResource(location, "", name).toUri();
        } catch (IOException missing) {
            // ecj finds only what exists, and makes a file only once it is opened.
            return filer.createResource(location, "", name).toUri();
        }
    }

    /** A file's path from the generated sources, which holds when the project is moved. */
    Optional<String> pathTo(URI file) {
        return Optional.of(file)
                .filter(uri -> "file".equals(uri.getScheme()))
                .map(Path::of)
                .filter(path -> Objects.equals(path.getRoot(), sources.getRoot()))
                .map(path -> sources.relativize(path.normalize()).toString());
    }

    boolean lacks(String pathFromSources) {
        return !Files.exists(sources.resolve(pathFromSources).normalize());
    }

    boolean hasClass(String topLevel) {
        return Files.exists(classFile(topLevel));
    }

    /** Whether the file exists with this text, and has been compiled since it was written. */
    boolean isBuilt(SourceFile file) {
        String name = file.name().canonicalName();
        Path source = sources.resolve(name.replace('.', '/') + ".java");
        try {
            return Files.getLastModifiedTime(classFile(name)).compareTo(Files.getLastModifiedTime(source)) >= 0
                    && Files.readString(source, StandardCharsets.UTF_8).equals(file.text());
        } catch (IOException missing) {
            return false;
        }
    }

    private Path classFile(String topLevel) {
        return classes.resolve(topLevel.replace('.', '/') + ".class");
    }
}
