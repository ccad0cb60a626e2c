package dev.tactus.runtime.internal.saves;

import java.io.IOException;

/** Carries a codec's checked exception through the parts, which know nothing of streams. */
final class CodecFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CodecFailure(IOException cause) {
        super(cause);
    }
}
