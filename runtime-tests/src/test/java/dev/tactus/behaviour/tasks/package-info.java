/** Tasks, scripts and work that goes to other threads. */
package dev.tactus.behaviour.tasks;
