package dev.tactus.processor.cases;

import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** An error or warning. {@code file} is the name that its source was given, or empty if it has none. */
record Message(String file, long line, boolean isError, String text) {
    static Message of(Diagnostic<? extends JavaFileObject> diagnostic) {
        return new Message(
                diagnostic.getSource() == null ? "" : diagnostic.getSource().getName(),
                diagnostic.getLineNumber(),
                diagnostic.getKind() == Diagnostic.Kind.ERROR,
                diagnostic.getMessage(Locale.ROOT));
    }

    /** As the compiler prints it, less the place. */
    String labelled() {
        return (isError ? "error: " : "warning: ") + text;
    }

    @Override
    public String toString() {
        return file + ":" + line + ": " + labelled();
    }
}
