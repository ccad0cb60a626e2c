/** Runs a schedule's systems inside the engine that owns them, and the engine's other systems among them. */
package dev.tactus.runtime.internal.hosts;
