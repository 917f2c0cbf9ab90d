package nuthatch.vm.dagor.text;

import java.util.HashMap;
import java.util.Map;

/** Letter case as the engine knows it: the pairs of an early Unicode. */
final class UnicodeCase {
    /** The first and last of each stretch whose capitals all have a pair. */
    private static final int[][] CAPITALS = {
        {0x41, 0x12E}, {0x132, 0x187}, {0x18A, 0x1A4}, {0x1A7, 0x1C4}, {0x1C7, 0x1C7}, {0x1CA, 0x1CA},
        {0x1CD, 0x1F1}, {0x1F4, 0x1F4}, {0x1FA, 0x216}, {0x386, 0x3AB}, {0x3E2, 0x3EE}, {0x401, 0x40C},
        {0x40E, 0x480}, {0x490, 0x4BE}, {0x4C1, 0x4C3}, {0x4C7, 0x4C7}, {0x4CB, 0x4CB}, {0x4D0, 0x4EA},
        {0x4EE, 0x4F4}, {0x4F8, 0x4F8}, {0x531, 0x10C5}, {0x1E00, 0x1E94}, {0x1EA0, 0x1EF8}, {0x1F08, 0x1FB9},
        {0x1FD8, 0x1FD9}, {0x1FE8, 0x1FE9}, {0x24B6, 0x24CF}, {0xFF21, 0xFF3A}
    };

    private static final Map<Integer, Integer> TO_LOWER;
    private static final Map<Integer, Integer> TO_UPPER;

    static {
        Map<Integer, Integer> toLower = new HashMap<>();
        Map<Integer, Integer> toUpper = new HashMap<>(Map.of((int) 'ı', (int) 'I', (int) 'σ', (int) 'Σ'));
        for (int[] stretch : CAPITALS) {
            for (int capital = stretch[0]; capital <= stretch[1]; capital++) {
                int small = smallOf(capital);
                if (small != capital) {
                    toLower.put(capital, small);
                    toUpper.put(small, capital);
                }
            }
        }
        TO_LOWER = Map.copyOf(toLower);
        TO_UPPER = Map.copyOf(toUpper);
    }

    private UnicodeCase() {}

    static int toLower(int character) {
        return TO_LOWER.getOrDefault(character, character);
    }

    static int toUpper(int character) {
        return TO_UPPER.getOrDefault(character, character);
    }

    /** The small letter of a capital. It is that of today's Unicode, except for Georgian and two other letters. */
    private static int smallOf(int capital) {
        if (capital >= 'Ⴀ' && capital <= 'Ⴥ') {
            return capital - 'Ⴀ' + 'ა';
        }
        return switch (capital) {
            case 'Σ' -> 'ς';
            case 'Ǝ' -> 'ɘ';
            default -> Character.toLowerCase(capital);
        };
    }
}
