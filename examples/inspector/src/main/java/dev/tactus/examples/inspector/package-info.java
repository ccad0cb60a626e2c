/** A flock of birds with three faults for the inspector to find: a slow system, a wasteful one and a rare spike. */
package dev.tactus.examples.inspector;
