package amcl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Packs the arguments of a call, as c/src/bridge/bridge.h describes, and makes it. */
final class Call {
    private static final SecureRandom RANDOM = new SecureRandom();

    static {
        // Only a file can be loaded, and the library may be inside a jar.
        try (InputStream library = Call.class.getResourceAsStream("native-library")) {
            Path folder = Files.createTempDirectory("amcl");
            Path file = folder.resolve(System.mapLibraryName("amcl"));
            folder.toFile().deleteOnExit();
            file.toFile().deleteOnExit();
            Files.copy(Objects.requireNonNull(library, "amcl was built without its core"), file);
            System.load(file.toAbsolutePath().toString());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private final List<byte[]> pieces = new ArrayList<>();
    private byte[] seed = {};
    private int count = -1;

    private static native int bridge(int function, byte[] buffer, int length);

    private static <T> T present(String name, T argument) {
        return Objects.requireNonNull(argument, () -> name + " is null");
    }

    private static void requireLength(String name, int expected, int found) {
        if (found != expected) {
            throw new IllegalArgumentException(
                    name + " must have length " + expected + ", not " + found);
        }
    }

    void value(String name, Value value) {
        pieces.add(present(name, value).bytes);
    }

    void bytes(String name, byte[] bytes, int size) {
        requireLength(name, size, present(name, bytes).length);
        pieces.add(bytes);
    }

    void number(long number) {
        pieces.add(ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(number).array());
    }

    void choice(String name, Enum<?> option) {
        number(present(name, option).ordinal());
    }

    void data(String name, byte[] bytes) {
        number(present(name, bytes).length);
        pieces.add(bytes);
    }

    private <T> List<T> list(String name, List<T> items) {
        int size = present(name, items).size();
        count = count < 0 ? size : count;
        requireLength(name, count, size);
        number(count);
        return items;
    }

    void values(String name, List<? extends Value> values) {
        list(name, values).forEach(value -> value("an item of " + name, value));
    }

    void messages(String name, List<byte[]> messages) {
        list(name, messages).forEach(message -> data("an item of " + name, message));
    }

    void random(int size) {
        seed = new byte[size];
        RANDOM.nextBytes(seed);
        pieces.add(seed);
    }

    /** Gives a copy of the result, or null if C refuses, and wipes everything else. */
    private byte[] attempt(int function, int room, int growth) {
        long length = pieces.stream().mapToLong(piece -> piece.length).sum();
        long size = length + room + growth * length;
        if (size > Integer.MAX_VALUE - 8) {
            throw new IllegalArgumentException("the input is too long for one array: " + length);
        }
        ByteBuffer buffer = ByteBuffer.allocate((int) size);
        pieces.forEach(buffer::put);
        try {
            int start = (int) length;
            int written = bridge(function, buffer.array(), start);
            return written < 0 ? null : Arrays.copyOfRange(buffer.array(), start, start + written);
        } finally {
            Arrays.fill(buffer.array(), (byte) 0);
            Arrays.fill(seed, (byte) 0);
        }
    }

    byte[] run(int function, int room, int growth, String refusal) {
        byte[] result = attempt(function, room, growth);
        if (result == null) {
            throw new InvalidException(refusal);
        }
        return result;
    }

    boolean holds(int function, int room, int growth) {
        return attempt(function, room, growth) != null;
    }

    static long toNumber(byte[] result) {
        return ByteBuffer.wrap(result).order(ByteOrder.LITTLE_ENDIAN).getLong();
    }
}
