package dev.tactus.processor.report;

import java.nio.file.Path;

/** The user's folder of lock files. {@code hasTask} says that the Gradle plug-in can write them. */
public record LockFolder(Path path, boolean hasTask) {}
