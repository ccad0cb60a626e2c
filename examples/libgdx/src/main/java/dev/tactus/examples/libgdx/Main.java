package dev.tactus.examples.libgdx;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import org.lwjgl.system.Configuration;

/** Opens the game's window. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (System.getProperty("os.name").startsWith("Mac")) {
            // Spares macOS the -XstartOnFirstThread flag.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle("Breakout");
        configuration.setWindowedMode(960, 600);
        configuration.disableAudio(true);
        new Lwjgl3Application(new Window(), configuration);
    }
}
