/**
 * What the runtime does, seen as a user sees it: through annotated schedules that the build compiles, and the public
 * API. These tests are quick, and need neither the soak nor jcstress.
 */
package dev.tactus.behaviour;
