/** What an instrumented dispatcher calls around each phase and system, and how its listeners hear of that. */
package dev.tactus.runtime.internal.hooks;
