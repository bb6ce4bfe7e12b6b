import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** As much of JSON as the protocol needs. You need not change this file. */
final class Wire {
    private static final Pattern TOKEN =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\[\\]{}]|[-+.\\w]+");
    private static final Object END = new Object();

    /** A request, as Map, List, String, Long, Boolean and null. Escapes stay as they are. */
    static Object parse(String line) {
        return next(TOKEN.matcher(line).results().map(match -> match.group()).iterator());
    }

    private static Object next(Iterator<String> tokens) {
        String token = tokens.next();
        return switch (token) {
            case "[" -> {
                var list = new ArrayList<>();
                for (Object item; (item = next(tokens)) != END; ) list.add(item);
                yield list;
            }
            case "{" -> {
                var map = new HashMap<>();
                for (Object key; (key = next(tokens)) != END; ) map.put(key, next(tokens));
                yield map;
            }
            case "]", "}" -> END;
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(token);
            default -> token.startsWith("\"")
                    ? token.substring(1, token.length() - 1)
                    : Long.valueOf(token);
        };
    }

    /** "0x1f" becomes a BigInteger, and "1f" a byte[]. */
    static Object decode(Object value) {
        if (value instanceof List<?> list) return list.stream().map(Wire::decode).toList();
        if (!(value instanceof String text)) return value;
        if (text.startsWith("0x")) return new BigInteger(text.substring(2), 16);
        return HexFormat.of().parseHex(text);
    }

    static String encode(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Wire::encode).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Number) return quote(String.format("%#x", value));
        if (value instanceof byte[] data) return quote(HexFormat.of().formatHex(data));
        return String.valueOf(value);
    }

    static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            quoted.append(isPlain ? String.valueOf(c) : String.format("\\u%04x", (int) c));
        }
        return quoted.append('"').toString();
    }
}
