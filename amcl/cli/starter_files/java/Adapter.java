import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/**
 * An adapter for `amcl check`. `amcl vectors` shows each operation's arguments and results.
 *
 * <pre>
 * javac -d classes Adapter.java Wire.java
 * amcl check --curve bls12_381 -- java -cp classes Adapter
 * </pre>
 */
public final class Adapter {
    static final String CURVE = "bls12_381";
    static final BigInteger P = new BigInteger(
            "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf"
                    + "6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab", 16);

    /** The library refuses this input. Any other exception is reported as a crash. */
    static final class Rejected extends Exception {
        Rejected(String reason) {
            super(reason);
        }
    }

    /** The library does not claim to handle this operation, or this case. */
    static final class Unsupported extends Exception {}

    /**
     * CALL YOUR LIBRARY HERE, in place of this arithmetic, and add the operations that it has.
     * Arguments and results are BigInteger, byte[], Boolean, null and List: a point is the list
     * of x and y, or null.
     */
    static Object operate(String op, List<?> args) throws Rejected, Unsupported {
        return switch (op) {
            case "fp.add" -> number(args, 0).add(number(args, 1)).mod(P);
            case "fp.mul" -> number(args, 0).multiply(number(args, 1)).mod(P);
            case "fp.inv" -> {
                if (number(args, 0).signum() == 0) throw new Rejected("0 has no inverse");
                yield number(args, 0).modInverse(P);
            }
            case "fp2.add" -> {
                List<?> a = (List<?>) args.get(0), b = (List<?>) args.get(1);
                yield List.of(
                        number(a, 0).add(number(b, 0)).mod(P),
                        number(a, 1).add(number(b, 1)).mod(P));
            }
            default -> throw new Unsupported();
        };
    }

    static BigInteger number(List<?> values, int index) {
        return (BigInteger) values.get(index);
    }

    static String answer(Map<?, ?> request) {
        try {
            if (!CURVE.equals(request.get("curve"))) throw new Unsupported();
            var args = (List<?>) Wire.decode(request.get("args"));
            return "\"result\": " + Wire.encode(operate((String) request.get("op"), args));
        } catch (Rejected reason) {
            return "\"rejected\": " + Wire.quote(String.valueOf(reason.getMessage()));
        } catch (Unsupported declined) {
            return "\"unsupported\": true";
        }
    }

    public static void main(String[] arguments) throws IOException {
        // Only replies may go to stdout, so whatever else is printed goes to stderr.
        var replies = System.out;
        System.setOut(System.err);
        var requests = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = requests.readLine()) != null; ) {
            var request = (Map<?, ?>) Wire.parse(line);
            replies.println("{\"id\": " + request.get("id") + ", " + answer(request) + "}");
            replies.flush();
        }
    }
}
