package dev.tactus.processor.javac;

import dev.tactus.processor.FrontEnd;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.report.ReportFolder;
import dev.tactus.processor.write.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** One round of annotation processing. Each file that it writes has its root as its origin. */
record JavacFrontEnd(ProcessingEnvironment environment, JavacCompilation compilation) implements FrontEnd {
    @Override
    public void write(RootType root, SourceFile file) throws IOException {
        try (Writer out = environment
                .getFiler()
                .createSourceFile(file.name().canonicalName(), elementOf(root.site()))
                .openWriter()) {
            out.write(file.text());
        }
    }

    /** Among the generated sources, which no build packs into a jar of classes. */
    @Override
    public ReportFolder reports(RootType root) {
        return name -> new Report(environment
                .getFiler()
                .createResource(
                        StandardLocation.SOURCE_OUTPUT, root.dispatcher().packageName(), name, elementOf(root.site())));
    }

    private record Report(FileObject file) implements ReportFolder.Entry {
        @Override
        public URI location() {
            return file.toUri();
        }

        @Override
        public OutputStream open() throws IOException {
            return file.openOutputStream();
        }
    }

    @Override
    public void print(Problem problem, Site site) {
        environment
                .getMessager()
                .printMessage(
                        kindOf(problem.tag()),
                        problem.message(),
                        elementOf(site),
                        site.annotation() instanceof JavacAnnotation annotation ? annotation.mirror : null);
    }

    static Diagnostic.Kind kindOf(Tag tag) {
        return tag.isWarning() ? Diagnostic.Kind.WARNING : Diagnostic.Kind.ERROR;
    }

    private static @Nullable Element elementOf(Site site) {
        return site.element() instanceof JavacDeclaration<?> declaration ? declaration.element : null;
    }
}
