package dev.tactus.processor.javac;

import dev.tactus.processor.source.Output;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Files that the compiler knows to come from one root. */
public record JavacOutput(Filer filer, Element root) implements Output {
    @Override
    public void writeSource(String qualifiedName, String text) throws IOException {
        try (Writer out = filer.createSourceFile(qualifiedName, root).openWriter()) {
            out.write(text);
        }
    }

    @Override
    public File create(String packageName, String fileName) throws IOException {
        FileObject file = filer.createResource(StandardLocation.SOURCE_OUTPUT, packageName, fileName, root);
        return new File() {
            @Override
            public URI toUri() {
                return file.toUri();
            }

            @Override
            public OutputStream openOutputStream() throws IOException {
                return file.openOutputStream();
            }
        };
    }
}
