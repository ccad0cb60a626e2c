package dev.tactus.gradle;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.Project;
import org.gradle.api.provider.Provider;
import org.gradle.api.provider.ProviderFactory;

/** What the user has asked for, in a Gradle property or else in the {@code tactus} block. */
final class Settings {
    static final String REPORTS = "tactus.reports";
    private static final String SHUFFLE = "tactus.shuffle";
    private static final String STRICT = "tactus.strict";
    private static final String RACE_CHECK = "tactus.raceCheck";
    private static final List<String> PROPERTIES = List.of(REPORTS, SHUFFLE, STRICT, RACE_CHECK);

    /** A name that builds give to a property of their own. */
    private static final String VERSION = "tactus.version";

    private final ProviderFactory providers;
    private final TactusExtension block;

    Settings(Project project, TactusExtension block) {
        this.providers = project.getProviders();
        this.block = block;
        for (String name :
                project.getGradle().getStartParameter().getProjectProperties().keySet()) {
            if (name.toLowerCase(Locale.ROOT).startsWith("tactus.")
                    && !PROPERTIES.contains(name)
                    && !name.equals(VERSION)) {
                throw new InvalidUserDataException(
                        "[tactus:invalid-option] There is no option -P%s. The options are -P%s."
                                .formatted(name, String.join(", -P", PROPERTIES)));
            }
        }
    }

    /** The processor checks the values. A default is left out, so that the build's own {@code -A} options hold. */
    Map<String, String> processorOptions() {
        Map<String, String> options = new TreeMap<>();
        List<String> reports = block.getReports().get();
        if (!reports.equals(List.of("all"))) {
            options.put(REPORTS, reports.isEmpty() ? "none" : String.join(",", reports));
        }
        put(options, SHUFFLE, block.getShuffle());
        put(options, STRICT, block.getStrict());
        put(options, REPORTS, providers.gradleProperty(REPORTS));
        put(options, SHUFFLE, providers.gradleProperty(SHUFFLE));
        put(options, STRICT, providers.gradleProperty(STRICT));
        return options;
    }

    /** KSP takes neither an empty value nor one with a space. A property without a value is a switch. */
    private static void put(Map<String, String> options, String name, Provider<?> value) {
        if (value.isPresent()) {
            String text = value.get().toString().strip().replaceAll("\\s*,\\s*|\\s+", ",");
            options.put(name, text.isEmpty() ? "true" : text);
        }
    }

    boolean checksRaces() {
        String value = providers.gradleProperty(RACE_CHECK).getOrElse("false").strip();
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "", "true" -> true;
            case "false" -> false;
            default ->
                throw new InvalidUserDataException("[tactus:invalid-option] -P" + RACE_CHECK + " is a switch, and \""
                        + value + "\" is not a value for one. Give true or false, and list what the check"
                        + " should leave out as raceCheckIgnore in the tactus block.");
        };
    }

    List<String> ignoredByRaceCheck() {
        return block.getRaceCheckIgnore().get();
    }
}
