package dev.tactus.processor.javac;

import dev.tactus.processor.FrontEnd;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.report.ReportFolder;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.write.SourceFile;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** One round of annotation processing. Each file names its origins, so that an IDE writes it again when one changes. */
final class JavacFrontEnd implements FrontEnd {
    private final ProcessingEnvironment environment;
    private final JavacCompilation compilation;
    private final ModuleClasses module;
    private List<SourceClass> origins = List.of();
    private Element[] originElements = {};

    JavacFrontEnd(ProcessingEnvironment environment, JavacCompilation compilation) {
        this.environment = environment;
        this.compilation = compilation;
        this.module = compilation.module;
    }

    @Override
    public Compilation compilation() {
        return compilation;
    }

    @Override
    public void noteOrigins(List<SourceClass> classes) {
        origins = classes;
        originElements =
                classes.stream().map(type -> ((JavacClass) type).element).toArray(Element[]::new);
        module.noteOrigins(classes);
    }

    @Override
    public boolean isCompiled(SourceClass topLevel) {
        return module.isCompiled(topLevel);
    }

    /** Replacing a class is a lint warning in javac and an error in ecj, so an unchanged file is not written. */
    @Override
    public void write(RootType root, SourceFile file) throws IOException {
        if (origins.stream().noneMatch(module::isCompiled) && module.isBuilt(file)) {
            return;
        }
        try (Writer out = environment
                .getFiler()
                .createSourceFile(file.name().canonicalName(), originElements)
                .openWriter()) {
            out.write(file.text());
        }
    }

    /** Reports go among the generated sources, which no build packs into a jar of classes. */
    @Override
    public ReportFolder reports(RootType root) {
        return name -> {
            String home = root.dispatcher().packageName();
            FileObject file =
                    environment.getFiler().createResource(StandardLocation.SOURCE_OUTPUT, home, name, originElements);
            return new ReportFolder.Entry(file.toUri(), file::openOutputStream);
        };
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

    private @Nullable Element elementOf(Site site) {
        return site.element() instanceof JavacDeclaration<?> declaration
                ? compilation.syntax.withLine(declaration.element)
                : null;
    }
}
