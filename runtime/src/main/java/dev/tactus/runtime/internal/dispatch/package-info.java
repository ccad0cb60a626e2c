/** A generated dispatcher's base class and builder, the way into and out of a call, and the order of a frame. */
package dev.tactus.runtime.internal.dispatch;
