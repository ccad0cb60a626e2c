package dev.tactus.race.code;

import dev.tactus.race.jit.Stable;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * The classes beneath one root package, such as {@code com.game}. They are the game's as soon as one of them uses
 * Tactus or is loaded from a folder, which tells a game from its libraries even when one jar holds them all.
 */
public final class RootPackage {
    /** For classes that are never the game's. */
    public static final RootPackage FOREIGN = new RootPackage();

    /** Games take packages beside these, as libGDX's tutorial does. */
    private static final String[] ENGINES = {
        "com/badlogic/gdx/", "com/badlogic/ashley/", "com/artemis/", "com/github/quillraven/fleks/", "kotlin/"
    };

    /** Second labels of a domain beneath which unrelated people have their packages, as in io.github and uk.co. */
    private static final Set<String> HOSTS = Set.of(
            "ac",
            "bitbucket",
            "co",
            "codeberg",
            "com",
            "edu",
            "gitee",
            "github",
            "gitlab",
            "itch",
            "ne",
            "net",
            "or",
            "org",
            "sourceforge");

    private static final int LONGEST_DOMAIN = 3;
    private static final Map<String, RootPackage> BY_ROOT = new HashMap<>();

    @Stable
    private boolean game;

    private RootPackage() {}

    /** That of the class with this internal name. It becomes the game's if the class shows that it is. */
    public static synchronized RootPackage join(String name, boolean showsGame) {
        for (String engine : ENGINES) {
            if (name.startsWith(engine)) {
                return FOREIGN;
            }
        }
        String path = rootOf(name);
        RootPackage root = BY_ROOT.get(path);
        if (root == null) {
            root = new RootPackage();
            BY_ROOT.put(path, root);
        }
        root.game |= showsGame;
        return root;
    }

    private static String rootOf(String name) {
        int first = name.indexOf('/');
        int second = name.indexOf('/', first + 1);
        if (second < 0) {
            return name.substring(0, Math.max(0, first));
        }
        int third = name.indexOf('/', second + 1);
        if (third > 0 && HOSTS.contains(name.substring(first + 1, second))) {
            return name.substring(0, third);
        }
        return name.substring(0, first <= LONGEST_DOMAIN ? second : first);
    }

    /** Whether reports name these classes' lines. */
    public boolean isGame() {
        return game;
    }
}
