package dev.tactus.docs;

/** Something wrong with a page, on a line that counts from 1. */
record Fault(int line, String message) {
    @Override
    public String toString() {
        return line + ": " + message;
    }
}
