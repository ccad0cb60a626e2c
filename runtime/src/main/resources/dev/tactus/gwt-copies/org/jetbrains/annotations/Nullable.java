package org.jetbrains.annotations;

/** GWT compiles from source, and a game should not need that of JetBrains's annotations for that. */
public @interface Nullable {}
