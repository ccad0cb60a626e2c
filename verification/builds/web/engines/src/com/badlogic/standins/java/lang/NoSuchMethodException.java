package java.lang;

/** artemis names this, and GWT lacks it. */
public class NoSuchMethodException extends Exception {
    public NoSuchMethodException() {}

    public NoSuchMethodException(String message) {
        super(message);
    }
}
