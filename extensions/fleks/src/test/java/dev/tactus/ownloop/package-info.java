/** Random games beside the engine's own loop. The race check would pass over them in the adapter's package. */
package dev.tactus.ownloop;
