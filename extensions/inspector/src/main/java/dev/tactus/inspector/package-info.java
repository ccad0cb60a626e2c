/** A live view of running dispatchers, in a browser. It starts at {@link dev.tactus.inspector.Inspector}. */
package dev.tactus.inspector;
