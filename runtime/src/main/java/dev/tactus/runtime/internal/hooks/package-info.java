/** What an instrumented dispatcher calls around each phase and system, and the nodes that it tells listeners of. */
package dev.tactus.runtime.internal.hooks;
