package dev.tactus.race.agent;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URISyntaxException;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/** The entry point of {@code -javaagent}. */
public final class Agent {
    private Agent() {}

    /** Takes the text after the equals sign, if there is one. */
    public static void premain(@Nullable String options, Instrumentation jvm) throws IOException, URISyntaxException {
        // The JDK's collections must see the recorder. The manifest sees to that, unless the jar has been renamed.
        if (Agent.class.getClassLoader() != null) {
            File jar = new File(Agent.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            try (JarFile file = new JarFile(jar)) {
                jvm.appendToBootstrapClassLoaderSearch(file);
            }
        }
        Installation.install(options, jvm);
    }
}
