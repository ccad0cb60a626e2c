/** The base class of generated dispatchers, and the few classes through which it ties the features together. */
package dev.tactus.runtime.internal.dispatch;
