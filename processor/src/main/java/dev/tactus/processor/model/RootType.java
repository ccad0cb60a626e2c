package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import java.util.Set;

/**
 * The type that carries {@code @Schedule}.
 *
 * @param neighbours the simple names of the classes in its package, which generated names must not hide
 */
public record RootType(
        ClassName name,
        TypeName type,
        List<TypeVariableName> variables,
        ClassName dispatcher,
        boolean isPublic,
        Set<String> neighbours,
        Site site)
        implements Wording.Labelled {
    @Override
    public String label() {
        return Wording.name(name);
    }
}
