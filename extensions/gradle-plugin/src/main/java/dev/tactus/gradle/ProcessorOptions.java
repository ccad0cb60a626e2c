package dev.tactus.gradle;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gradle.api.file.ConfigurableFileTree;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.process.CommandLineArgumentProvider;

/** The options of one compile, with the files that they make the processor read and write. */
final class ProcessorOptions implements CommandLineArgumentProvider {
    private final FrontEnd frontEnd;
    private final Map<String, String> chosen;
    private final Provider<Boolean> acceptsOrder;
    private final File reports;
    private final File locks;
    private final FileCollection lockFiles;

    ProcessorOptions(
            FrontEnd frontEnd,
            Map<String, String> chosen,
            Provider<Boolean> acceptsOrder,
            File reports,
            ConfigurableFileTree locks) {
        this.frontEnd = frontEnd;
        this.chosen = chosen;
        this.acceptsOrder = acceptsOrder;
        this.reports = reports;
        this.locks = locks.getDir();
        this.lockFiles = locks;
    }

    @Input
    public Map<String, String> getValues() {
        Map<String, String> values = new TreeMap<>(chosen);
        if (acceptsOrder.get()) {
            values.put(Settings.REPORTS, "all");
        }
        return values;
    }

    /** An empty folder holds no file, but demands one for each dispatcher. */
    @Input
    public boolean isLocked() {
        return !acceptsOrder.get() && locks.isDirectory();
    }

    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    public FileCollection getLockFiles() {
        return lockFiles;
    }

    @OutputDirectory
    public File getReports() {
        return reports;
    }

    /** The processor itself asks whether the folder of locks exists, since the configuration cache may keep these. */
    @Override
    public Iterable<String> asArguments() {
        Map<String, String> options = getValues();
        options.put("tactus.gradle.reports", uriOf(reports));
        if (!acceptsOrder.get()) {
            options.put("tactus.gradle.locks", uriOf(locks));
        }
        String prefix = frontEnd == FrontEnd.KSP ? "" : "-A";
        List<String> arguments = new ArrayList<>();
        options.forEach((name, value) -> arguments.add(prefix + name + "=" + value));
        if (frontEnd == FrontEnd.JAVAC) {
            // With any processor at hand, -Xlint:all warns of each annotation that none claims, such as JUnit's.
            arguments.add("-Xlint:-processing");
        }
        return arguments;
    }

    /** KSP refuses a value with a space, and splits one at an equals sign. A last slash would come with the folder. */
    private static String uriOf(File folder) {
        return folder.toURI().toASCIIString().replace("=", "%3D").replaceFirst("/$", "");
    }
}
