package dev.tactus.processor.model.problem;

import com.palantir.javapoet.ClassName;
import java.util.Set;

/**
 * The compiler's warnings that the user's declarations would cause in generated code, where no user could silence them.
 *
 * @param keys for {@code @SuppressWarnings}, sorted
 * @param unimportable the deprecated classes, whose import warns under release 8
 */
public record Suppressed(Set<String> keys, Set<ClassName> unimportable) {}
