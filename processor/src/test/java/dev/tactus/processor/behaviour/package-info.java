/** What generated dispatchers do: each test compiles a program, runs it, and asserts on what ran. */
package dev.tactus.processor.behaviour;
