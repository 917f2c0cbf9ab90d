package nuthatch.vm.stdlib.text;

import static nuthatch.vm.stdlib.text.Cursor.END;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.stdlib.text.RegexpNode.Anchor;
import nuthatch.vm.stdlib.text.RegexpNode.Balanced;
import nuthatch.vm.stdlib.text.RegexpNode.Bounds;
import nuthatch.vm.stdlib.text.RegexpNode.Choice;
import nuthatch.vm.stdlib.text.RegexpNode.Group;
import nuthatch.vm.stdlib.text.RegexpNode.OneOf;
import nuthatch.vm.stdlib.text.RegexpNode.Repeat;
import nuthatch.vm.stdlib.text.RegexpNode.Sequence;
import org.jspecify.annotations.Nullable;

/**
 * Reads Quirrel's regexp dialect.
 *
 * <pre>
 * choice   = sequence { "|" sequence }
 * sequence = [ "^" ] term { term }
 * term     = atom [ "*" | "+" | "?" | "{" number [ "," [ number ] ] "}" ]
 * atom     = "(" [ "?:" ] choice ")" | "[" [ "^" ] member { member } "]" | "." | "$" | escape | printable byte
 * </pre>
 *
 * <p>A sequence is never empty, so a byte such as {@code *}, {@code |} or {@code )} is a literal where one begins.
 *
 * <p>The two limits are measured as {@code sq} measures them, so that the same patterns compile. A term lies one level
 * deeper than the term before it or the group around it. Each atom, class member, range, quantifier, {@code ^} and
 * {@code |} is a node, as is the whole pattern.
 */
final class RegexpParser {
    private static final int MAX_DEPTH = 200;
    private static final int MAX_NODES = 2000;
    private static final int MAX_BOUND = 65_534;
    private static final int MAX_BOUND_DIGITS = 9;

    /** The root is group 0. */
    record Parsed(Group root, int groupCount) {}

    private final Cursor pattern;
    private int nodeCount = 1;
    private int groupCount = 1;

    private RegexpParser(String pattern) {
        this.pattern = new Cursor(pattern);
    }

    static Parsed parse(String pattern) throws TextException {
        RegexpParser parser = new RegexpParser(pattern);
        RegexpNode body = parser.choice(0);
        require(parser.pattern.peek() == END, "unexpected character");
        return new Parsed(new Group(0, body), parser.groupCount);
    }

    private RegexpNode choice(int depth) throws TextException {
        List<RegexpNode> alternatives = new ArrayList<>();
        alternatives.add(sequence(depth));
        while (pattern.accept('|')) {
            nodeCount++;
            alternatives.add(sequence(depth));
        }
        return alternatives.size() == 1 ? alternatives.get(0) : new Choice(alternatives);
    }

    private RegexpNode sequence(int outerDepth) throws TextException {
        List<RegexpNode> parts = new ArrayList<>();
        if (pattern.accept('^')) {
            nodeCount++;
            parts.add(Anchor.START);
        }
        int depth = outerDepth;
        do {
            parts.add(term(++depth));
        } while (pattern.peek() != END && "|)*+".indexOf(pattern.peek()) < 0);
        return parts.size() == 1 ? parts.get(0) : new Sequence(parts);
    }

    private RegexpNode term(int depth) throws TextException {
        require(depth <= MAX_DEPTH, "pattern exceeds maximum allowed nesting depth");
        require(nodeCount <= MAX_NODES, "pattern too complex");
        RegexpNode atom = atom(depth);
        Bounds bounds = quantifier();
        if (bounds == null) {
            return atom;
        }
        require(pattern.peek() != '?', "lazy quantifiers are not supported");
        nodeCount++;
        return new Repeat(atom, bounds);
    }

    private RegexpNode atom(int depth) throws TextException {
        nodeCount++;
        char first = printable();
        return switch (first) {
            case '(' -> group(depth);
            case '[' -> new OneOf(characterClass());
            case '.' -> new OneOf(ByteSet.ALL);
            case '$' -> Anchor.END;
            case '\\' -> escapedAtom();
            default -> new OneOf(ByteSet.of(first));
        };
    }

    private RegexpNode group(int depth) throws TextException {
        RegexpNode group;
        if (pattern.accept('?')) {
            close(':');
            group = choice(depth);
        } else {
            int number = groupCount++;
            group = new Group(number, choice(depth));
        }
        close(')');
        return group;
    }

    private RegexpNode escapedAtom() throws TextException {
        char letter = escapeLetter();
        require(letter < '1' || letter > '9', "backreferences are not supported");
        return switch (letter) {
            case 'b' -> Anchor.WORD_BOUNDARY;
            case 'B' -> Anchor.NOT_WORD_BOUNDARY;
            case 'm' -> balanced();
            default -> {
                ByteSet named = namedClass(letter);
                yield new OneOf(named != null ? named : ByteSet.of(unescape(letter)));
            }
        };
    }

    private Balanced balanced() throws TextException {
        char open = pattern.take();
        char close = pattern.take();
        require(close != END, "balanced chars expected");
        require(open != close, "open/close char can't be the same");
        return new Balanced(open, close);
    }

    private ByteSet characterClass() throws TextException {
        boolean negated = pattern.accept('^');
        require(pattern.peek() != ']', "empty class");
        ByteSet members = ByteSet.NONE;
        while (!pattern.accept(']')) {
            require(pattern.peek() != END, "unterminated character class");
            nodeCount++;
            members = members.union(classMember());
        }
        return negated ? members.complement() : members;
    }

    private ByteSet classMember() throws TextException {
        char first = printable();
        if (first != '\\') {
            return literalOrRange(first);
        }
        char letter = escapeLetter();
        if (letter == 'm') {
            // Legal in a class, where it matches nothing and cannot begin a range.
            balanced();
            if (acceptDash()) {
                rangeEnd();
                throw new TextException("invalid range");
            }
            return ByteSet.NONE;
        }
        ByteSet named = namedClass(letter);
        if (named == null) {
            return literalOrRange(unescape(letter));
        }
        require(!acceptDash(), "cannot use character classes in ranges");
        return named;
    }

    private ByteSet literalOrRange(char first) throws TextException {
        if (!acceptDash()) {
            return ByteSet.of(first);
        }
        // The ends of a range are signed and the subject's bytes are not, so no range holds a byte above 127.
        byte low = (byte) first;
        byte high = (byte) rangeEnd();
        require(low <= high, "invalid range");
        return ByteSet.range(low, high);
    }

    private boolean acceptDash() throws TextException {
        if (!pattern.accept('-')) {
            return false;
        }
        require(pattern.peek() != ']', "unfinished range");
        nodeCount++;
        return true;
    }

    private char rangeEnd() throws TextException {
        char last = pattern.accept('\\') ? unescape(pattern.take()) : printable();
        require(last != END, "letter expected");
        return last;
    }

    private @Nullable Bounds quantifier() throws TextException {
        if (pattern.accept('*')) {
            return new Bounds(0, Bounds.UNLIMITED);
        }
        if (pattern.accept('+')) {
            return new Bounds(1, Bounds.UNLIMITED);
        }
        if (pattern.accept('?')) {
            return new Bounds(0, 1);
        }
        return pattern.accept('{') ? boundsInBraces() : null;
    }

    private Bounds boundsInBraces() throws TextException {
        int min = bound();
        if (pattern.accept('}')) {
            return new Bounds(min, min);
        }
        require(pattern.accept(','), ", or } expected");
        int max = ByteSet.DIGIT.contains(pattern.peek()) ? bound() : Bounds.UNLIMITED;
        close('}');
        require(min <= max, "invalid quantifier range: min > max");
        return new Bounds(min, max);
    }

    private int bound() throws TextException {
        String digits = pattern.takeAll(ByteSet.DIGIT);
        require(!digits.isEmpty(), "number expected");
        require(digits.length() <= MAX_BOUND_DIGITS, "overflow in numeric constant");
        int bound = Integer.parseInt(digits);
        require(bound <= MAX_BOUND, "quantifier value too large");
        return bound;
    }

    private char printable() throws TextException {
        require(ByteSet.PRINTABLE.contains(pattern.peek()), "letter expected");
        return pattern.take();
    }

    private char escapeLetter() throws TextException {
        require(pattern.peek() != END, "letter expected for argument of escape sequence");
        return pattern.take();
    }

    private void close(char punctuation) throws TextException {
        require(pattern.accept(punctuation), "expected paren");
    }

    private static char unescape(char letter) {
        return switch (letter) {
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'v' -> 0x0B;
            default -> letter;
        };
    }

    private static @Nullable ByteSet namedClass(char letter) {
        return switch (letter) {
            case 'a' -> ByteSet.LETTER;
            case 'A' -> ByteSet.LETTER.complement();
            case 'c' -> ByteSet.CONTROL;
            case 'C' -> ByteSet.CONTROL.complement();
            case 'd' -> ByteSet.DIGIT;
            case 'D' -> ByteSet.DIGIT.complement();
            case 'p' -> ByteSet.PUNCTUATION;
            case 'P' -> ByteSet.PUNCTUATION.complement();
            case 's' -> ByteSet.SPACE;
            case 'S' -> ByteSet.SPACE.complement();
            case 'w' -> ByteSet.WORD;
            case 'W' -> ByteSet.WORD.complement();
            case 'x' -> ByteSet.HEX_DIGIT;
            case 'X' -> ByteSet.HEX_DIGIT.complement();
            case 'l' -> ByteSet.LOWER;
            case 'u' -> ByteSet.UPPER;
            default -> null;
        };
    }

    private static void require(boolean condition, String message) throws TextException {
        if (!condition) {
            throw new TextException(message);
        }
    }
}
