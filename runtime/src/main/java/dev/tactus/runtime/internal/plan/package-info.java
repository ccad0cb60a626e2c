/** What a dispatcher knows of its own schedule: names, phases and fingerprints. For generated code alone. */
package dev.tactus.runtime.internal.plan;
