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
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javassist.CtMember;
import javassist.CtMethod;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.AnnotationDefaultAttribute;

/**
 * {@code CompareApi OLD_SOURCES OLD_JARS NEW_JARS} lists the changes that would stop a user's source from compiling,
 * and fails if there are any. japicmp's own options can excuse a kind of change only for all types at once.
 */
final class CompareApi {
    private static final Pattern TYPE_OF_FILE = Pattern.compile("/src/main/(?:java|kotlin)/(.*)\\.(?:java|kt)$");

    private final Set<String> notForUsersToImplement;
    private final Set<String> internalToKotlin;
    private final List<String> breaks = new ArrayList<>();

    private CompareApi(Path oldSources) throws IOException {
        notForUsersToImplement = typesThatSay("<p>Do not implement this interface", oldSources);
        internalToKotlin = typesThatSay("\ninternal class ", oldSources);
    }

    public static void main(String[] args) throws IOException {
        var options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        var comparison = new CompareApi(Path.of(args[0]));
        for (JApiClass type : new JarArchiveComparator(options).compare(archives(args[1]), archives(args[2]))) {
            if (comparison.wasApi(type)) {
                comparison.check(type);
            }
        }
        comparison.breaks.forEach(System.out::println);
        System.exit(comparison.breaks.isEmpty() ? 0 : 1);
    }

    /** The released sources decide, since a promise that is made later does not bind those who built on them. */
    private static Set<String> typesThatSay(String text, Path sources) throws IOException {
        Set<String> types = new HashSet<>();
        try (Stream<Path> files = Files.walk(sources)) {
            for (Path file : files.toList()) {
                Matcher type = TYPE_OF_FILE.matcher(file.toString());
                if (type.find() && Files.readString(file).contains(text)) {
                    types.add(type.group(1).replace('/', '.'));
                }
            }
        }
        return types;
    }

    private boolean wasApi(JApiClass type) {
        String name = type.getFullyQualifiedName();
        return type.getChangeStatus() != JApiChangeStatus.NEW && !isInternal(name) && !internalToKotlin.contains(name);
    }

    /** A member that shows an internal type is there for generated code, and a synthetic one for its compiler. */
    private static boolean wasHidden(Optional<? extends CtMember> old) {
        return old.filter(member -> (member.getModifiers() & (AccessFlag.PUBLIC | AccessFlag.PROTECTED)) == 0
                        || (member.getModifiers() & AccessFlag.SYNTHETIC) != 0
                        || isInternal(member.getSignature() + member.getGenericSignature()))
                .isPresent();
    }

    private void check(JApiClass type) {
        String name = type.getFullyQualifiedName();
        if (isInternal(type.getSuperclass().getSuperclassOld())) {
            note(name, type, METHOD_REMOVED_IN_SUPERCLASS, FIELD_REMOVED_IN_SUPERCLASS);
        } else {
            note(name, type);
            note(name, type.getSuperclass());
        }
        type.getInterfaces().stream()
                .filter(each -> !isInternal(each.getFullyQualifiedName()))
                .forEach(each -> note(name + " as " + each.getFullyQualifiedName(), each));
        type.getConstructors().stream()
                .filter(each -> !wasHidden(each.getOldConstructor()))
                .forEach(each -> note("new " + name, each));
        type.getFields().stream()
                .filter(each -> !wasHidden(each.getOldFieldOptional()))
                .forEach(each -> note(name + "." + each.getName(), each));
        type.getMethods().stream()
                .filter(each -> !wasHidden(each.getOldMethod()))
                .forEach(each -> check(name, each));
    }

    private void check(String type, JApiMethod method) {
        String name = type + "." + method.getName();
        boolean hasDefault =
                method.getNewMethod().filter(CompareApi::hasDefault).isPresent();
        if (hasDefault) {
            note(name, method, METHOD_ABSTRACT_ADDED_TO_CLASS);
        } else if (notForUsersToImplement.contains(type)) {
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

    private static boolean isInternal(String nameOrSignature) {
        return nameOrSignature.replace('/', '.').contains(".internal.");
    }

    private static List<JApiCmpArchive> archives(String path) {
        return Stream.of(path.split(File.pathSeparator))
                .map(jar -> new JApiCmpArchive(new File(jar), "n.a."))
                .toList();
    }
}
