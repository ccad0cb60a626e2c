package dev.tactus.examples.openworld;

import dev.tactus.runtime.ProcessingLevel;

/** A script that belongs to no place. */
record Quest(String name, ProcessingLevel interval, Script script) {
    Quest(String name, Script script) {
        this(name, ProcessingLevel.every(5), script);
    }
}
