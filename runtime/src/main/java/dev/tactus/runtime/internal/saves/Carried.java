package dev.tactus.runtime.internal.saves;

import java.io.IOException;

/** Carries a codec's checked exception through the parts, which know nothing of streams. */
final class Carried extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Carried(IOException cause) {
        super(cause);
    }
}
