package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;

/** One generated Java file, and the class that it declares. */
public record SourceFile(ClassName name, String text) {
    /** Such as {@code com/acme/GameDispatcher}. */
    public String path() {
        return name.canonicalName().replace('.', '/');
    }
}
