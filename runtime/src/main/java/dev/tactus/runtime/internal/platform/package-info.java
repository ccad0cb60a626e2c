/** All that touches threads: the one thread-local, parking and starting. A platform without threads replaces it. */
package dev.tactus.runtime.internal.platform;
