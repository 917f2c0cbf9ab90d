package nuthatch.vm.dagor.text;

import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import nuthatch.vm.dagor.text.PcreTranslator.Translation;
import nuthatch.vm.heap.Footprint;
import nuthatch.vm.runtime.Inspectable;

/**
 * The data of a {@code regexp2}.
 *
 * @param source the byte string that it was made from
 * @param notEmpty the pattern for a match that must go past where the search starts
 */
record Regexp2(String source, Translation translation, Pattern pattern, Pattern notEmpty)
        implements Inspectable, Footprint {
    /** For each character of the translation, in both patterns. */
    private static final int NODE_BYTES = 64;

    private static final Translation NOTHING = new Translation("(?!)", 0, List.of(), 0);

    /**
     * Added to a pattern, to which it makes no other difference. Java searches and looks behind by whole code points
     * only if the pattern has a character beyond 16 bits.
     */
    private static final String BY_CODE_POINTS = Character.toString(Character.MIN_SUPPLEMENTARY_CODE_POINT) + "{0}";

    /** An invalid pattern matches nothing. */
    static Regexp2 compile(String source) {
        String text = Utf8.decode(source);
        try {
            return of(source, text == null ? NOTHING : PcreTranslator.translate(text));
        } catch (PatternSyntaxException invalid) {
            return of(source, NOTHING);
        }
    }

    private static Regexp2 of(String source, Translation translation) {
        String regex = "(?:" + translation.regex() + ")" + BY_CODE_POINTS;
        try {
            return new Regexp2(source, translation, Pattern.compile(regex), Pattern.compile(regex + "(?!\\G)"));
        } catch (PatternSyntaxException refusedByJava) {
            throw PcreTranslator.unavailable("such a condition or lookbehind");
        }
    }

    @Override
    public String typeName() {
        return "regexp2";
    }

    @Override
    public List<Part> parts() {
        return List.of(new Fixed("pattern", source));
    }

    @Override
    public int components() {
        return 1;
    }

    @Override
    public long bytes() {
        return source.length() + (long) NODE_BYTES * pattern.pattern().length();
    }
}
