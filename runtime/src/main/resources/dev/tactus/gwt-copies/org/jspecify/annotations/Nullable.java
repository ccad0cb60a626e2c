package org.jspecify.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** GWT compiles from source, and a game should not need JSpecify's for that. */
@Target(ElementType.TYPE_USE)
public @interface Nullable {}
