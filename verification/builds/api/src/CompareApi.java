import static japicmp.model.JApiCompatibilityChangeType.FIELD_REMOVED_IN_SUPERCLASS;
import static japicmp.model.JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_TO_CLASS;
import static japicmp.model.JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE;
import static japicmp.model.JApiCompatibilityChangeType.METHOD_REMOVED_IN_SUPERCLASS;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiMethod;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javassist.CtMethod;
import javassist.bytecode.AnnotationDefaultAttribute;

/**
 * {@code CompareApi OLD_JARS NEW_JARS} lists the changes that would stop a user's source from compiling, and fails if
 * there are any. japicmp's own options can excuse a kind of change only for all types at once.
 */
final class CompareApi {
    private static final Set<String> NOT_FOR_USERS_TO_IMPLEMENT = Set.of(
            "dev.tactus.runtime.Dispatcher",
            "dev.tactus.runtime.Instrumented",
            "dev.tactus.runtime.FrameTime",
            "dev.tactus.runtime.Events",
            "dev.tactus.runtime.Task",
            "dev.tactus.runtime.Tasks");

    private final List<String> breaks = new ArrayList<>();

    public static void main(String[] args) {
        var options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        var comparison = new CompareApi();
        for (JApiClass type : new JarArchiveComparator(options).compare(archives(args[0]), archives(args[1]))) {
            if (type.getChangeStatus() != JApiChangeStatus.NEW && !isInternal(type.getFullyQualifiedName())) {
                comparison.check(type);
            }
        }
        comparison.breaks.forEach(System.out::println);
        System.exit(comparison.breaks.isEmpty() ? 0 : 1);
    }

    private void check(JApiClass type) {
        String name = type.getFullyQualifiedName();
        if (isInternal(type.getSuperclass().getSuperclassOld())) {
            note(name, type, METHOD_REMOVED_IN_SUPERCLASS, FIELD_REMOVED_IN_SUPERCLASS);
        } else {
            note(name, type);
            note(name, type.getSuperclass());
        }
        type.getInterfaces().forEach(each -> note(name + " as " + each.getFullyQualifiedName(), each));
        type.getConstructors().forEach(each -> note("new " + name, each));
        type.getFields().forEach(each -> note(name + "." + each.getName(), each));
        type.getMethods().forEach(each -> check(name, each));
    }

    private void check(String type, JApiMethod method) {
        String name = type + "." + method.getName();
        boolean hasDefault =
                method.getNewMethod().filter(CompareApi::hasDefault).isPresent();
        if (hasDefault) {
            note(name, method, METHOD_ABSTRACT_ADDED_TO_CLASS);
        } else if (NOT_FOR_USERS_TO_IMPLEMENT.contains(type)) {
            note(name, method, METHOD_ADDED_TO_INTERFACE);
        } else {
            note(name, method);
        }
        if (!hasDefault && method.getOldMethod().filter(CompareApi::hasDefault).isPresent()) {
            breaks.add(name + ": DEFAULT_REMOVED");
        }
    }

    private void note(String name, JApiCompatibility part, JApiCompatibilityChangeType... excused) {
        for (JApiCompatibilityChange change : part.getCompatibilityChanges()) {
            if (!change.isSourceCompatible() && !List.of(excused).contains(change.getType())) {
                breaks.add(name + ": " + change.getType());
            }
        }
    }

    private static boolean hasDefault(CtMethod attribute) {
        return attribute.getMethodInfo2().getAttribute(AnnotationDefaultAttribute.tag) != null;
    }

    private static boolean isInternal(String type) {
        return type.contains(".internal.");
    }

    private static List<JApiCmpArchive> archives(String path) {
        return Stream.of(path.split(File.pathSeparator))
                .map(jar -> new JApiCmpArchive(new File(jar), "n.a."))
                .toList();
    }
}
