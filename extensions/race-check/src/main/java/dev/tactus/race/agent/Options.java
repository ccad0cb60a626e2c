package dev.tactus.race.agent;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The agent's options, such as {@code warn,ignore=com.game.Bullet,com.game.Stats.calls}. */
final class Options {
    private static final String IGNORE = "ignore=";
    private static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*";

    boolean warn;
    final List<String> ignored = new ArrayList<>();

    /** Throws an {@link IllegalArgumentException} that says what is wrong with the text. */
    Options(@Nullable String text) {
        if (text == null || text.isBlank()) {
            return;
        }
        for (String part : text.split("[,;:]", -1)) {
            String option = part.strip();
            if (option.equals("warn")) {
                warn = true;
            } else if (option.startsWith(IGNORE)) {
                ignore(option.substring(IGNORE.length()).strip());
            } else if (!ignored.isEmpty() && continuesList(option)) {
                ignore(option);
            } else {
                throw new IllegalArgumentException("The race check has no option \"" + option + "\". Its options are"
                        + " warn and ignore=, as in -javaagent:tactus-race-check.jar=warn,ignore=com.game.Bullet");
            }
        }
    }

    /** A lower-case word is more likely a misspelt option than a class. */
    private static boolean continuesList(String option) {
        return !option.isEmpty()
                && !option.contains("=")
                && (option.contains(".") || Character.isUpperCase(option.charAt(0)));
    }

    private void ignore(String name) {
        if (!name.matches(NAME + "(\\." + NAME + ")*(\\.\\*)?")) {
            throw new IllegalArgumentException("The race check cannot ignore \"" + name + "\". Name a class, a field or"
                    + " a package, as in ignore=com.game.Bullet,com.game.Stats.calls,com.game.debug.*");
        }
        ignored.add(name);
    }
}
