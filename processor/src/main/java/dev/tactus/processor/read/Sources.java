package dev.tactus.processor.read;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.tactus.processor.model.Site;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** What the reports show of a declaration: its name, its file and its Javadoc. Each is empty where there is none. */
public final class Sources {
    /** To find a method's comment javac scans its class, which is quadratic in one this large. */
    private static final int MOST_DOCUMENTED_MEMBERS = 500;

    private final ProcessingEnvironment environment;
    private final Map<String, String> files = new HashMap<>();
    private final IdentityHashMap<Element, Integer> sizes = new IdentityHashMap<>();
    private boolean hasTrees = true;

    public Sources(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    /** Whether a site is on a declaration, or on one of its parameters. */
    public static boolean isWithin(Site site, Site declaration) {
        Element element = site.element();
        return element != null
                && (element.getKind() == ElementKind.PARAMETER
                        ? Objects.equals(element.getEnclosingElement(), declaration.element())
                        : element.equals(declaration.element()));
    }

    /** Such as {@code com/acme/Movement.java}. */
    public String file(Site site) {
        Element top = site.element();
        while (top != null && !(top.getEnclosingElement() instanceof PackageElement)) {
            top = top.getEnclosingElement();
        }
        return top instanceof TypeElement type ? fileOf(type) : "";
    }

    private String fileOf(TypeElement type) {
        String name = type.getQualifiedName().toString();
        int dot = name.lastIndexOf('.') + 1;
        String prefix = name.substring(0, dot);
        if (!files.containsKey(name) && !type.getModifiers().contains(Modifier.PUBLIC)) {
            learnFile(type, prefix);
        }
        return prefix.replace('.', '/') + files.computeIfAbsent(name, unused -> name.substring(dot) + ".java");
    }

    /**
     * A class that is not public may be in a file of another name, which only javac tells. It scans the file to do so,
     * so one answer serves for all classes in there.
     */
    private void learnFile(TypeElement type, String prefix) {
        try {
            TreePath path = hasTrees ? Trees.instance(environment).getPath(type) : null;
            if (path != null) {
                String file = path.getCompilationUnit().getSourceFile().getName();
                String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
                for (var declaration : path.getCompilationUnit().getTypeDecls()) {
                    if (declaration instanceof ClassTree declared) {
                        files.put(prefix + declared.getSimpleName(), name);
                    }
                }
            }
        } catch (IllegalArgumentException | LinkageError notJavac) {
            hasTrees = false;
        }
    }

    /** Such as {@code @Phase on Movement.steer}. */
    public String declaration(Site site) {
        return site.annotation() == null || site.element() == null
                ? ""
                : new Mirror(site.element(), site.annotation()).declaration();
    }

    /** The first paragraph of its Javadoc. A {@code run} or {@code update} without any has that of its class. */
    public String summary(Site site) {
        Element element = site.element();
        if (element == null) {
            return "";
        }
        if (element.getKind() != ElementKind.METHOD || !(element.getEnclosingElement() instanceof TypeElement owner)) {
            return comment(element);
        }
        int size =
                sizes.computeIfAbsent(owner, type -> type.getEnclosedElements().size());
        String own = size > MOST_DOCUMENTED_MEMBERS ? "" : comment(element);
        return own.isEmpty() && SystemFinder.hasDefaultName(element) ? comment(owner) : own;
    }

    private String comment(Element element) {
        String comment = environment.getElementUtils().getDocComment(element);
        return comment == null ? "" : Javadoc.summary(comment);
    }
}
