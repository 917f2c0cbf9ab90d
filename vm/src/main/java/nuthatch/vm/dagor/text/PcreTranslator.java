package nuthatch.vm.dagor.text;

import static java.util.stream.Collectors.joining;
import static nuthatch.vm.dagor.text.MeteredText.STEP;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a pattern of the engine's PCRE 8.31 for {@code java.util.regex}. The two look alike, but differ in what they
 * refuse, in classes, braces, anchors and word boundaries. Whatever can match without reading a character is given a
 * {@link MeteredText#STEP}.
 */
final class PcreTranslator {
    private static final int MAX_NESTING = 250;
    private static final int MAX_REPEATS = 65_535;

    /** More than fits in the 64 KB that PCRE has for a compiled pattern. */
    private static final int MAX_LENGTH = 1 << 16;

    private static final String NAME = "(\\w{1,32})";
    private static final String OPTIONS = "\\?([imsxUJX]*+)([-imsxUJX]*+)";
    private static final Pattern QUOTATION = Pattern.compile("(?s)\\\\Q(.*?)(?:\\\\E|\\z)|\\\\E|(\\\\.)");
    private static final Pattern COMMENT = Pattern.compile("\\(\\?#[^)]*+\\)");
    private static final Pattern LAYOUT = Pattern.compile("[ \t\n\f\r]++|#[^\n]*+");
    private static final Pattern QUANTIFIER = Pattern.compile("([*+?]|\\{(\\d++)(?:,(\\d*+))?})([+?]?)");
    private static final Pattern OPTION_SETTING = Pattern.compile("\\(" + OPTIONS + "\\)");
    private static final Pattern OPTIONS_GROUP = Pattern.compile(OPTIONS + ":");
    private static final Pattern LOOKAROUND = Pattern.compile("\\?(<?)[=!]");
    private static final Pattern NAMED_GROUP = Pattern.compile("\\?(?:P?<" + NAME + ">|'" + NAME + "')");
    private static final Pattern CONDITION = Pattern.compile("\\?\\([<']?(-?\\w{1,32})[>']?\\)");
    private static final Pattern ANYTHING = Pattern.compile("\\.\\*|\\(\\.\\*\\??\\)(?![*+?{]|\\(\\?#)");
    private static final Pattern ANCHOR = Pattern.compile("[$^]|\\\\[bBAZzG]");
    private static final Pattern ANY_BUT_NEWLINE = Pattern.compile("\\\\N(?!\\{\\D)");
    private static final Pattern DIGITS_ESCAPE = Pattern.compile("\\\\([1-9]\\d{0,4})(?!\\d)");
    private static final Pattern REFERENCE =
            Pattern.compile("\\\\g(-?\\d++)|\\\\[gk]\\{(-?\\w++)}|\\\\k(?:<(\\w++)>|'(\\w++)')|\\(\\?P=(\\w++)\\)");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,5}");
    private static final Pattern INVALID_ESCAPE = Pattern.compile("\\\\[gkX]");

    /** Recursion and subroutines, branch resets, other conditions, callouts, verbs and single bytes. */
    private static final Pattern UNAVAILABLE =
            Pattern.compile("\\(\\?(?:[R&|C]|\\((?:[?+]|R[\\d&)]|DEFINE)|P>|[-+]?\\d)|\\(\\*[A-Z]++|\\\\g[<']|\\\\C");

    /**
     * A pattern for Java.
     *
     * @param groups how many PCRE has; {@link #groupName} says what each is called now
     * @param restarts the names of empty groups, one for each {@code \K}
     */
    record Translation(String regex, int groups, List<String> restarts, int largestClass) {}

    /** Translated text, and how many characters it matches. Only a lookbehind needs to know that. */
    private record Piece(String regex, long width) {
        static final long VARIES = -1;

        Piece within(String opening, String closing) {
            return new Piece(opening + regex + closing, width);
        }
    }

    private final PatternScanner scanner;
    private final PcreCharacters characters;
    private final boolean hasConditions;
    private final Map<String, Integer> groupsByName = new HashMap<>();
    private final List<String> forwardReferences = new ArrayList<>();
    private final List<String> restarts = new ArrayList<>();

    /** The letters of the options that are in force. */
    private String options = "";

    private int groups;
    private int nesting;
    private int lookarounds;

    private PcreTranslator(String pattern) {
        scanner = new PatternScanner(QUOTATION
                .matcher(pattern)
                .replaceAll(found -> Matcher.quoteReplacement(unquote(found.group(1), found.group(2)))));
        characters = new PcreCharacters(scanner);
        hasConditions = pattern.contains("(?(");
    }

    /**
     * Translates a pattern.
     *
     * @throws PatternSyntaxException if PCRE refuses it
     * @throws ScriptError if it needs what Java's engine lacks
     */
    static Translation translate(String pattern) {
        if (pattern.length() > MAX_LENGTH) {
            throw new ScriptError("a pattern of regexp2 cannot be longer than " + MAX_LENGTH + " characters");
        }
        return new PcreTranslator(pattern).whole();
    }

    static String groupName(int number) {
        return "group" + number;
    }

    private static String unquote(@Nullable String quoted, @Nullable String otherEscape) {
        if (quoted != null) {
            return quoted.codePoints().mapToObj(PcreCharacters::literal).collect(joining());
        }
        return otherEscape == null ? "" : otherEscape;
    }

    private Translation whole() {
        boolean startsWithAnything = scanner.sees(ANYTHING);
        List<Piece> alternatives = alternatives();
        String regex = either(alternatives).regex;
        if (startsWithAnything && alternatives.size() == 1 && !regex.contains("\\k<")) {
            // What fails at the start of a line fails in all of it, and trying that would take quadratic time.
            regex = "(?:\\G|(?<=\\n))" + regex;
        }
        scanner.require(scanner.atEnd(), "unmatched parenthesis");
        if (!forwardReferences.isEmpty()) {
            scanner.require(forwardReferences.stream().allMatch(name -> isGroup(number(name))), "no such group");
            throw unavailable("a reference to a later group");
        }
        return new Translation(regex, groups, List.copyOf(restarts), characters.largestClass());
    }

    private List<Piece> alternatives() {
        List<Piece> alternatives = new ArrayList<>();
        do {
            alternatives.add(sequence());
        } while (scanner.accept("|"));
        return alternatives;
    }

    private static Piece either(List<Piece> alternatives) {
        long width = alternatives.get(0).width;
        return new Piece(
                alternatives.stream().map(Piece::regex).collect(joining("|")),
                alternatives.stream().allMatch(piece -> piece.width == width) ? width : Piece.VARIES);
    }

    private Piece sequence() {
        StringBuilder regex = new StringBuilder(STEP);
        long width = 0;
        for (skipLayout(); !scanner.atEnd() && !scanner.sees("|") && !scanner.sees(")"); skipLayout()) {
            Piece piece = term();
            regex.append(piece.regex);
            width = width == Piece.VARIES || piece.width == Piece.VARIES ? Piece.VARIES : width + piece.width;
        }
        return new Piece(regex.toString(), width);
    }

    private void skipLayout() {
        boolean skipped;
        do {
            skipped = scanner.accept(COMMENT) || (has('x') && scanner.accept(LAYOUT));
        } while (skipped);
    }

    private Piece term() {
        scanner.require(!scanner.sees(QUANTIFIER), "nothing to repeat");
        if (scanner.accept(ANCHOR)) {
            return new Piece(STEP + anchor(scanner.group(0)), 0);
        } else if (scanner.accept("\\K")) {
            return restart();
        } else if (scanner.sees(UNAVAILABLE)) {
            throw unavailable(scanner.group(0));
        } else if (scanner.accept(OPTION_SETTING)) {
            return new Piece("(?" + setOptions() + ")", 0);
        }
        return repeated(atom());
    }

    private String anchor(String anchor) {
        return switch (anchor) {
            case "^" -> has('m') ? "(?:\\A|(?<=\\n)(?!\\z))" : "\\A";
            case "$" -> has('m') ? "(?=\\n|\\z)" : "(?=\\n?\\z)";
            case "\\Z" -> "(?=\\n?\\z)";
            case "\\b" -> "(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))";
            case "\\B" -> "(?:(?<=\\w)(?=\\w)|(?<!\\w)(?!\\w))";
            default -> anchor;
        };
    }

    private Piece restart() {
        if (lookarounds > 0) {
            throw unavailable("\\K inside an assertion");
        }
        String name = "restart" + restarts.size();
        restarts.add(name);
        return new Piece("(?<" + name + ">" + STEP + ")", 0);
    }

    private Piece repeated(Piece atom) {
        skipLayout();
        if (!scanner.accept(QUANTIFIER)) {
            return atom;
        }
        String least = scanner.group(2);
        String most = scanner.group(1).contains(",") ? scanner.group(3) : least;
        scanner.require(most.isEmpty() || repeats(least) <= repeats(most), "repeats out of order");
        boolean exact = !most.isEmpty() && repeats(least) == repeats(most);
        boolean fixed = atom.width == 0 || (exact && atom.width != Piece.VARIES);
        String manner = scanner.group(4);
        if (has('U') && !manner.equals("+")) {
            manner = manner.isEmpty() ? "?" : "";
        }
        return new Piece(
                STEP + atom.regex + scanner.group(1) + manner,
                fixed ? Math.min(atom.width * repeats(least), Integer.MAX_VALUE) : Piece.VARIES);
    }

    private int repeats(String digits) {
        double count = Double.parseDouble("0" + digits);
        scanner.require(count <= MAX_REPEATS, "too many repeats");
        return (int) count;
    }

    /** Translates one atom, into text that a quantifier can follow in Java too. */
    private Piece atom() {
        if (scanner.accept(REFERENCE) || acceptsNumberedReference()) {
            return new Piece(
                    "(?:" + STEP + "\\k<" + groupName(earlierGroup(scanner.firstGroup())) + ">)", Piece.VARIES);
        } else if (scanner.accept("(")) {
            return parenthesized();
        } else if (scanner.accept(".")) {
            return new Piece(has('s') ? "[\\s\\S]" : "[^\\n]", 1);
        } else if (scanner.accept(ANY_BUT_NEWLINE)) {
            return new Piece("[^\\n]", 1);
        } else if (scanner.accept("\\R")) {
            return new Piece("(?>\\r\\n|\\v)", Piece.VARIES);
        }
        scanner.require(!scanner.sees(INVALID_ESCAPE), "invalid escape");
        return new Piece(characters.translateNext(), 1);
    }

    /** Several digits are a character in octal, unless there have been that many groups. */
    private boolean acceptsNumberedReference() {
        return scanner.sees(DIGITS_ESCAPE)
                && (scanner.group(1).length() == 1 || isGroup(number(scanner.group(1))))
                && scanner.accept(DIGITS_ESCAPE);
    }

    /**
     * The number of the group that a reference means. A reference to a later group is noted, since only the end of the
     * pattern shows whether there is one.
     */
    private int earlierGroup(String reference) {
        int number = number(reference);
        if (!isGroup(number)) {
            scanner.require(!reference.startsWith("-"), "no such group");
            forwardReferences.add(reference);
        }
        return number;
    }

    /** A negative reference counts back from here. */
    private int number(String reference) {
        if (!NUMBER.matcher(reference).matches()) {
            return groupsByName.getOrDefault(reference, 0);
        }
        int number = Integer.parseInt(reference);
        return number < 0 ? groups + 1 + number : number;
    }

    private boolean isGroup(int number) {
        return number > 0 && number <= groups;
    }

    private Piece parenthesized() {
        if (++nesting > MAX_NESTING) {
            throw new ScriptError("a pattern of regexp2 cannot be nested more than " + MAX_NESTING + " deep");
        }
        String outerOptions = options;
        Piece group = group();
        scanner.require(scanner.accept(")"), "missing parenthesis");
        options = outerOptions;
        nesting--;
        return group;
    }

    private Piece group() {
        if (scanner.accept(OPTIONS_GROUP)) {
            String opening = "(?" + setOptions() + ":";
            return either(alternatives()).within(opening, ")");
        } else if (scanner.accept("?>")) {
            return either(alternatives()).within("(?>", ")");
        } else if (scanner.accept(LOOKAROUND)) {
            return lookaround(scanner.group(0));
        } else if (scanner.accept(CONDITION)) {
            return conditional(earlierGroup(scanner.group(1)));
        } else if (scanner.accept(NAMED_GROUP)) {
            boolean isNew = groupsByName.putIfAbsent(scanner.firstGroup(), groups + 1) == null;
            scanner.require(isNew || has('J'), "two groups have one name");
        }
        String name = groupName(++groups);
        return either(alternatives()).within("(?<" + name + ">(?:", hasConditions ? ")(?<" + name + "done>))" : "))");
    }

    private Piece lookaround(String kind) {
        lookarounds++;
        List<Piece> alternatives = alternatives();
        lookarounds--;
        scanner.require(
                !kind.contains("<") || alternatives.stream().allMatch(piece -> piece.width != Piece.VARIES),
                "a lookbehind must have a fixed length");
        return new Piece("(?:(" + kind + either(alternatives).regex + "))", 0);
    }

    /**
     * Translates a conditional group, which Java lacks. Each group ends with an empty group, and a reference to that
     * matches only if the group has.
     */
    private Piece conditional(int number) {
        List<Piece> branches = alternatives();
        scanner.require(branches.size() <= 2, "a condition has two branches at most");
        Piece otherwise = branches.size() == 2 ? branches.get(1) : new Piece("", 0);
        String done = "\\k<" + groupName(number) + "done>";
        return either(List.of(branches.get(0).within(STEP + done, ""), otherwise.within("(?!" + done + ")", "")))
                .within("(?:", ")");
    }

    /** Obeys the options just read. Gives the one that Java must know of, which is whether case matters. */
    private String setOptions() {
        String off = scanner.group(2);
        options = (options + scanner.group(1))
                .chars()
                .distinct()
                .filter(letter -> off.indexOf(letter) < 0)
                .mapToObj(Character::toString)
                .collect(joining());
        return has('i') ? "i" : "-i";
    }

    private boolean has(char option) {
        return options.indexOf(option) >= 0;
    }

    static ScriptError unavailable(String construct) {
        return new ScriptError("regexp2 in Nuthatch cannot match a pattern that has " + construct);
    }
}
