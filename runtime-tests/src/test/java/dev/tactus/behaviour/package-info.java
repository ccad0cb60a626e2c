/**
 * What the runtime does, seen as a user sees it: through annotated schedules that the build compiles, and the public
 * API. Each topic has a package, and this one holds the games and tools that topics share.
 */
package dev.tactus.behaviour;
