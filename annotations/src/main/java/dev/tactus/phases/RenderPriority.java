package dev.tactus.phases;

import dev.tactus.Priority;

/** Values of {@link Priority} for the systems and callbacks of {@link RenderStep}. Add or subtract to go between. */
public final class RenderPriority {
    /** Before the other named priorities. */
    public static final int FIRST = 0;

    /** Turns input into intent. */
    public static final int INPUT = 100;

    /** Moves the camera. */
    public static final int CAMERA = 200;

    /** Moves characters. */
    public static final int CHARACTER = 300;

    /** After the other named priorities. */
    public static final int LAST = 2000;

    private RenderPriority() {}
}
