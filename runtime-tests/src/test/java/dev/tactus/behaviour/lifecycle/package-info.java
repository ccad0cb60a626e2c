/** Start-up, frames in parts, the end of a call, and closing. */
package dev.tactus.behaviour.lifecycle;
