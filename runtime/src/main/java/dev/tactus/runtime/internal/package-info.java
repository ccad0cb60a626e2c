/**
 * The base classes of generated dispatchers. This package and those beneath it are for generated code alone. They stay
 * binary compatible, since an old dispatcher may meet a new runtime.
 */
package dev.tactus.runtime.internal;
