package amcl;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;

/** A scalar, a point, a key or a signature. It holds checked bytes, and never changes. */
public abstract class Value {
    final byte[] bytes;
    private final boolean isSecret;

    Value(byte[] bytes, boolean isSecret) {
        this.bytes = bytes;
        this.isSecret = isSecret;
    }

    /** Gives a copy of its bytes. */
    public final byte[] toBytes() {
        return bytes.clone();
    }

    /** Compares two values in constant time. */
    @Override
    public final boolean equals(Object other) {
        return other instanceof Value value
                && value.getClass() == getClass()
                && MessageDigest.isEqual(bytes, value.bytes);
    }

    /** Secrets all have one hash code, which tells nothing of them. */
    @Override
    public final int hashCode() {
        return isSecret ? 0 : Arrays.hashCode(bytes);
    }

    /** Gives it in hexadecimal, unless it is a secret. */
    @Override
    public final String toString() {
        return isSecret ? getClass().getSimpleName() + "(secret)" : HexFormat.of().formatHex(bytes);
    }
}
