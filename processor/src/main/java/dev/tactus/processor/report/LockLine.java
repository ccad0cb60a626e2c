package dev.tactus.processor.report;

/**
 * What a lock file says of one system.
 *
 * @param group such as {@code frame} or {@code event com.acme.Hit}
 * @param details its timing and its phase, such as {@code (parallel) in Simulation (pausable) > PostSimulation}
 */
record LockLine(String group, String system, String details) {}
