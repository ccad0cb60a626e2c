/** The measuring that the profiler, the trace and the inspector share, so that they agree. It is no API. */
package dev.tactus.profiler.internal;
