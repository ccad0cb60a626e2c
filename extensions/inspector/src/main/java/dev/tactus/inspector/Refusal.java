package dev.tactus.inspector;

/** Why a request gets no answer but this: an HTTP status, and a line that the page can show. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    final int status;

    Refusal(int status, String reason) {
        super(reason, null, false, false);
        this.status = status;
    }
}
