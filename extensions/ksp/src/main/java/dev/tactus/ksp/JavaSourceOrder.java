package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the members of a Java class in the order of its source. KSP lists the static ones after the others. */
final class JavaSourceOrder {
    private JavaSourceOrder() {}

    static List<KSDeclaration> of(List<KSDeclaration> members) {
        Map<Integer, List<KSDeclaration>> byLine =
                members.stream().collect(Collectors.groupingBy(Nodes::line, TreeMap::new, Collectors.toList()));
        return byLine.values().stream().flatMap(JavaSourceOrder::withinLine).toList();
    }

    /** KSP tells no columns, so methods that share a line go by where their names are declared in it. */
    private static Stream<KSDeclaration> withinLine(List<KSDeclaration> members) {
        boolean mixed = members.stream()
                        .filter(KSFunctionDeclaration.class::isInstance)
                        .map(member -> Nodes.is(member, Modifier.JAVA_STATIC))
                        .distinct()
                        .count()
                > 1;
        if (!mixed || !(members.get(0).getLocation() instanceof FileLocation location)) {
            return members.stream();
        }
        String line = Nodes.lineAt(location);
        return members.stream().sorted(Comparator.comparingInt(member -> {
            Matcher name = Pattern.compile(
                            "(?<!return|new)(?<=[\\w>\\]])\\s+" + Pattern.quote(Nodes.name(member)) + "\\s*\\(")
                    .matcher(line);
            return name.find() ? name.start() : 0;
        }));
    }
}
