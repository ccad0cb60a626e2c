/** A dispatcher on an engine that owns its systems. The adapters test the real engines. */
package dev.tactus.behaviour.hosts;
