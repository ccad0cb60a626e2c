/** What an instrumented dispatcher tells its listeners. */
package dev.tactus.behaviour.listeners;
