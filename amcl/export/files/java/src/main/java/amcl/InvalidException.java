package amcl;

/** The mathematics refused something, such as a point off the curve. */
public final class InvalidException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    InvalidException(String cause) {
        super(cause);
    }
}
