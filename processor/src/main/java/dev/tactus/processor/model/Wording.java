package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How messages and comments name things. */
public final class Wording {
    private static final Pattern PACKAGE = Pattern.compile("(?<![\\p{L}\\p{N}_$])(?:\\p{Ll}[\\p{L}\\p{N}_]*\\.)+");

    /** Something of the source that messages name. */
    public interface Labelled {
        /** Such as {@code Movement.steer} or {@code List<Fighter>}. */
        String label();
    }

    private Wording() {}

    /** Puts in each argument as messages name it, and a collection as a list. A text with no arguments stays as it is. */
    public static String format(String text, Object... arguments) {
        return arguments.length == 0
                ? text
                : text.formatted(Arrays.stream(arguments).map(Wording::label).toArray());
    }

    private static Object label(Object item) {
        if (item instanceof Collection<?> items) {
            return list(items.stream().map(each -> label(each).toString()).toList());
        } else if (item instanceof TypeName type) {
            return type instanceof ClassName name ? name(name) : type(type);
        }
        return item instanceof Labelled labelled ? labelled.label() : item;
    }

    /** A class without its package, such as {@code Outer.Inner}. */
    public static String name(ClassName type) {
        ClassName outer = type.enclosingClassName();
        return outer == null ? type.simpleName() : name(outer) + "." + type.simpleName();
    }

    /** A type without packages, such as {@code List<Fighter>}. */
    public static String type(TypeName type) {
        return PACKAGE.matcher(type.toString()).replaceAll("");
    }

    /** {@code Movement} becomes {@code movement}, and {@code AIStepper} becomes {@code aiStepper}. */
    public static String decapitalize(String name) {
        int end = 0;
        while (end < name.length() && Character.isUpperCase(name.charAt(end))) {
            end++;
        }
        if (end > 1 && end < name.length() && Character.isLowerCase(name.charAt(end))) {
            end--;
        }
        return name.substring(0, end).toLowerCase(Locale.ROOT) + name.substring(end);
    }

    public static String capitalize(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    /** By the regular rules of English: {@code fighters}, {@code bosses}, {@code enemies}. */
    public static String plural(String noun) {
        if (noun.matches(".*[^aeiouAEIOU]y")) {
            return noun.substring(0, noun.length() - 1) + "ies";
        }
        return noun + (noun.matches(".*(s|x|z|ch|sh)") ? "es" : "s");
    }

    /** {@code a, b and c}, with a count in place of the tail of a long list. */
    public static String list(List<String> items, int most) {
        if (items.size() > most) {
            return String.join(", ", items.subList(0, most)) + " and " + (items.size() - most) + " more";
        }
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    public static String list(List<String> items) {
        return list(items, 6);
    }

    /** The fix for a name that matches nothing: the nearest one if it looks like a slip, and otherwise the choices. */
    public static String suggest(String wrong, List<String> names, String ifNone) {
        return slipOf(wrong, names)
                .map(meant -> "Did you mean \"" + meant + "\"?")
                .orElseGet(() -> names.isEmpty() ? ifNone : "Name one of these: " + list(names, 12) + ".");
    }

    /** The name that a wrong one looks like a slip of. */
    public static Optional<String> slipOf(String wrong, List<String> names) {
        return names.stream()
                .min(Comparator.comparingInt(name -> distance(wrong, name)))
                .filter(best -> distance(wrong, best) <= Math.max(2, wrong.length() / 3));
    }

    /** Levenshtein distance, ignoring case. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.regionMatches(true, i - 1, b, j - 1, 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
