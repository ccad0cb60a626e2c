package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * What a {@code @Chain} orders in one class or bundle, which may have inherited it.
 *
 * @param links in order: each system of a class alone, or all that one member of a bundle stands for
 * @param declaration such as {@code @Chain on Stages}
 */
public record Chain(ClassName owner, List<List<Member>> links, String declaration, Site site) {}
