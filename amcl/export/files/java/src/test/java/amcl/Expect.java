package amcl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;

/** What the tests share. Their answers come from amcl's Python package. */
final class Expect {
    static byte[] unhex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    /** Unlike List.of, it takes a null. */
    static <T> List<T> listOf(T[] items) {
        return Arrays.asList(items);
    }

    private static String outcome(Supplier<Object> call) {
        try {
            Object result = call.get();
            result = result instanceof Value value ? value.toBytes() : result;
            return result instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : "" + result;
        } catch (InvalidException error) {
            return "invalid";
        } catch (IllegalArgumentException error) {
            return "length";
        } catch (NullPointerException error) {
            return "null";
        }
    }

    /** Takes a result as text, the kind of an error, or "varies" for a new result each time. */
    static void expect(String expected, Supplier<Object> call) {
        if (expected.equals("varies")) {
            assertNotEquals(outcome(call), outcome(call));
        } else {
            assertEquals(expected, outcome(call));
        }
    }
}
