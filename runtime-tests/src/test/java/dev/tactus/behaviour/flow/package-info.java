/** Gates, wrappers and callbacks: whether a system runs, and what runs around it. */
package dev.tactus.behaviour.flow;
