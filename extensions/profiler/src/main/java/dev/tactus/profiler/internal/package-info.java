/** The measuring and stepping that the profiler and the inspector share, so that they agree. It is no API. */
package dev.tactus.profiler.internal;
