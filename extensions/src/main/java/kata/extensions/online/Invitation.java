package kata.extensions.online;

import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the host reads out and the guest types in: an address, a port and a code. */
public record Invitation(String address, int port, String code) {
    /** Without 0, O, 1, I and L, which are easily taken for each other. */
    private static final String CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    private static final int CODE_LENGTH = 6;
    private static final int MAX_PORT = 65_535;
    private static final Pattern TYPED =
            Pattern.compile("(\\S+?)\\s*:\\s*(\\d{1,5})[\\s,]+(\\p{Alnum}{3})[\\s-]?(\\p{Alnum}{3})");

    /** Forgives small letters, spare spaces, and the full-width signs of an East Asian keyboard. */
    public static Optional<Invitation> parse(String typed) {
        Matcher parts =
                TYPED.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC).strip());
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > MAX_PORT) {
            return Optional.empty();
        }
        String code = (parts.group(3) + parts.group(4)).toUpperCase(Locale.ROOT);
        return Optional.of(new Invitation(parts.group(1), Integer.parseInt(parts.group(2)), code));
    }

    static String newCode() {
        return new SecureRandom()
                .ints(CODE_LENGTH, 0, CODE_LETTERS.length())
                .mapToObj(index -> CODE_LETTERS.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    public String text() {
        return address + ":" + port + " " + code;
    }
}
