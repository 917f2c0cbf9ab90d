package nuthatch.vm.stdlib.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.vm.stdlib.text.Regexp.Range;
import org.junit.jupiter.api.Test;

/** Seeded random input. Any exception but a {@link TextException} fails a test. */
class TextPropertiesTest {
    private static final int TRIALS = 5000;

    private final Random random = new Random(1729);

    @Test
    void aMutatedPatternGivesNestedRangesOrAnError() {
        int found = 0;
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            String pattern = mutate(pick(randomPattern(2), "^(\\w*){2,}\\b[^a-c\\d]?\\m()|$"), "()[]{}|*+?^$\\-,2m");
            String subject = mutate("ab(a)b c", "abc() ");
            int start = random.nextInt(subject.length() + 1);
            try {
                List<Range> groups = Regexp.compile(pattern).capture(subject, start, () -> {});
                assertNested(groups, new Range(start, subject.length()));
                found += groups.isEmpty() ? 0 : 1;
            } catch (TextException e) {
                refused++;
            }
        }
        assertThat(List.of(found, refused)).allMatch(count -> count > TRIALS / 10);
    }

    @Test
    void findsWhatJavaFindsWhereTheDialectsAgree() throws TextException {
        for (int trial = 0; trial < TRIALS; trial++) {
            String pattern = randomPattern(2);
            String subject = pick("a", "ab", "cb") + pick("", "b", "aa", "ca") + pick("", "c", "ba", "abb");
            Matcher java = Pattern.compile(pattern).matcher(subject);
            Range expected = java.find() ? new Range(java.start(), java.end()) : null;
            Regexp regexp = Regexp.compile(pattern);
            assertThat(regexp.search(subject, 0, () -> {}).orElse(null))
                    .as("%s in %s", pattern, subject)
                    .isEqualTo(expected);
            assertThat(regexp.matches(subject, () -> {}))
                    .as("%s on %s", pattern, subject)
                    .isEqualTo(java.matches());
        }
    }

    @Test
    void aMutatedFormatGivesBytesOrAnError() {
        int formatted = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            String format = mutate("%-8s: %+05d, %#.3g", "%%-+ #0.19sciuoxXfeEgG");
            Object last = pick(Float.intBitsToFloat(random.nextInt()), random.nextLong(), true, null);
            try {
                String result = Format.format(format, Arrays.asList("name", random.nextLong(), last));
                assertThat(result).matches("[\\x00-\\xFF]*");
                formatted++;
            } catch (TextException e) {
                assertThat(e).hasMessageContaining("format");
            }
        }
        assertThat(formatted).isBetween(TRIALS / 10, TRIALS - TRIALS / 10);
    }

    @Test
    void formattedNumbersReadBackUnchanged() throws TextException {
        for (int trial = 0; trial < TRIALS; trial++) {
            float real = Float.intBitsToFloat(random.nextInt());
            String realText = Format.format(pick("%.9g", "%+20.8E", "%.60f"), List.of(real));
            assertThat(NumberParser.toFloat(realText)).contains(real);

            long whole = random.nextLong() >>> random.nextInt(1, Long.SIZE);
            String wholeText = Format.format(pick("%d", "%#o", "%25u"), List.of(whole));
            assertThat(NumberParser.toInteger(wholeText, 0)).hasValue(whole);
        }
    }

    @Test
    void shortDecimalsAreReadAsTheyAreWithAnExponent() {
        for (int trial = 0; trial < TRIALS; trial++) {
            String digits = Long.toString(random.nextLong() >>> random.nextInt(8, Long.SIZE));
            int point = random.nextInt(digits.length() + 1);
            String text = pick("", "-", "0") + digits.substring(0, point) + pick("", ".") + digits.substring(point);
            assertThat(NumberParser.toFloat(text)).contains((float) Double.parseDouble(text + "e0"));
        }
        assertThat(List.of("", "-", ".", "-.", "..1"))
                .allMatch(text -> NumberParser.toFloat(text).isEmpty());
    }

    @Test
    void mutatedTextWithAPointIsItsFloatTruncated() {
        for (int trial = 0; trial < TRIALS; trial++) {
            String text =
                    mutate(pick("-12.5e3", "0x1.8p4", " inf"), "09.eEpx+- ").replace("\0", "") + ".";
            assertThat(NumberParser.toInteger(text, 10).stream().boxed().findFirst())
                    .isEqualTo(NumberParser.toFloat(text).map(Float::longValue));
        }
    }

    private static void assertNested(List<Range> groups, Range searched) {
        Range outer = searched;
        for (Range group : groups) {
            if (!group.equals(new Range(0, 0))) {
                assertThat(List.of(outer.begin(), group.begin(), group.end(), outer.end()))
                        .isSorted();
            }
            outer = groups.get(0);
        }
    }

    /** No repeated part can match nothing, since that is where the dialects differ. */
    private String randomPattern(int depth) {
        List<String> alternatives = new ArrayList<>();
        do {
            alternatives.add(randomAtom(depth)
                    + pick("", "", "+", "{2}", "{1,2}", "{2,}")
                    + pick("", randomAtom(depth) + pick("", "*", "?")));
        } while (random.nextInt(3) == 0);
        return String.join("|", alternatives);
    }

    private String randomAtom(int depth) {
        return depth > 0 && random.nextInt(3) == 0
                ? pick("(", "(?:") + randomPattern(depth - 1) + ")"
                : pick("a", "b", ".", "[^a]", "[a-b]");
    }

    /** Inserts or deletes up to three bytes; most inserted ones come from {@code likely}. */
    private String mutate(String text, String likely) {
        StringBuilder result = new StringBuilder(text);
        for (int edits = random.nextInt(4); edits > 0 && !result.isEmpty(); edits--) {
            int index = random.nextInt(result.length());
            switch (random.nextInt(4)) {
                case 0 -> result.deleteCharAt(index);
                case 1 -> result.insert(index, (char) random.nextInt(256));
                default -> result.insert(index, likely.charAt(random.nextInt(likely.length())));
            }
        }
        return result.toString();
    }

    @SafeVarargs
    private <T> T pick(T... options) {
        return options[random.nextInt(options.length)];
    }
}
