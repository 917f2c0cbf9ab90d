package nuthatch.debugger.lab.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.event.ResultUse;
import nuthatch.vm.syntax.ByteStrings;

/** The text of one of the host's files, in which a call can be found by its line. Any C++ will do, since nothing is parsed. */
final class RecordedSource {
    /**
     * What the source says about a call.
     *
     * @param constants the parameters whose arguments are numbers
     */
    record WrittenCall(int column, ResultUse use, Set<String> constants) {
        static final WrittenCall UNKNOWN = new WrittenCall(1, ResultUse.OTHER, Set.of());
    }

    private static final Pattern NOT_CODE =
            Pattern.compile("//.*+|/\\*(?s:.*?)(?:\\*/|\\z)|R\"([^\\s()]{0,16})\\((?s:.*?)(?:\\)\\1\"|\\z)"
                    + "|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|(?<!\\w)'(?:[^'\\\\\n]++|\\\\.)*+'?|(?m:^[ \t]*+#.*+)");
    private static final Pattern NUMBER = Pattern.compile("\\s*-?\\d+\\s*");
    private static final Pattern LESS_ONE = Pattern.compile("\\s*-\\s*1\\s*[;,)]");
    private static final Pattern BEFORE_STATEMENT =
            Pattern.compile("(?:\\A|[;{}]|\\belse|\\bdo|\\bcase\\s[^;?]*:|\\bdefault\\s*:)\\s*(?:::)?\\z");
    private static final Pattern CONDITION = Pattern.compile("\\b(?:if|for|while)\\s*\\z");

    private static final Pattern RETURN = Pattern.compile("\\breturn\\b([^;]*+)");
    private static final Pattern THROW = Pattern.compile("sq(?:std)?_throw");

    /** How far from a call its context is looked for, in characters. */
    private static final int REACH = 2000;

    private final String text;

    /** The same, with blanks for comments, strings and directives. */
    private final String code;

    private final int[] lineStarts;

    RecordedSource(ByteBuffer bytes) {
        String raw = ISO_8859_1.decode(bytes.duplicate()).toString();
        boolean isUtf16 = raw.startsWith("\u00FF\u00FE") || raw.startsWith("\u00FE\u00FF");
        String decoded =
                isUtf16 ? UTF_16.decode(bytes).toString() : ByteStrings.toText(ByteStrings.withoutByteOrderMark(raw));
        text = decoded.replace("\r\n", "\n").replace('\r', '\n');
        code = NOT_CODE.matcher(text).replaceAll(found -> " ".repeat(found.end() - found.start()));
        lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
    }

    String text() {
        return text;
    }

    /** Nothing is known of a call that a macro makes, nor of one whose line has two of the same function. */
    WrittenCall find(String function, List<String> parameters, int line) {
        if (line > lineStarts.length) {
            return WrittenCall.UNKNOWN;
        }
        int start = lineStarts[line - 1];
        int end = Math.min(line < lineStarts.length ? lineStarts[line] : code.length(), start + REACH);
        Matcher call = Pattern.compile("\\b" + Pattern.quote(function) + "\\s*\\(")
                .matcher(code)
                .region(start, end);
        if (!call.find()) {
            return WrittenCall.UNKNOWN;
        }
        int name = call.start();
        int open = call.end() - 1;
        int close = partner(open, "()", REACH);
        if (close < 0 || call.find()) {
            return WrittenCall.UNKNOWN;
        }
        return new WrittenCall(name - start + 1, useOf(name, close), constants(open, close, parameters));
    }

    /**
     * The line by which a function has returned: that of the only {@code return} that can give the result, or else that of its
     * closing brace. If the function cannot be found around the line, it is that line.
     */
    int lineOfReturn(String function, int line, long result) {
        int end = line < lineStarts.length ? lineStarts[line] : code.length();
        String name = function.substring(function.lastIndexOf(':') + 1);
        Matcher header = Pattern.compile("\\b" + Pattern.quote(name) + "\\s*\\([^;{}]*+\\{")
                .matcher(code)
                .region(Math.max(0, end - REACH), Math.min(code.length(), end + REACH));
        int open = header.results()
                .filter(found -> found.start() < end)
                .mapToInt(found -> found.end() - 1)
                .max()
                .orElse(-1);
        int close = partner(open, "{}", code.length());
        if (close < 0 || lineAt(close) < line) {
            return line;
        }
        List<MatchResult> possible = RETURN.matcher(code)
                .region(open, close)
                .results()
                .filter(found -> canGive(found.group(1).strip(), result))
                .toList();
        return lineAt(possible.size() == 1 ? possible.get(0).start() : close);
    }

    private static boolean canGive(String expression, long result) {
        if (expression.equals("SQ_ERROR") || THROW.matcher(expression).lookingAt()) {
            return result == -1;
        }
        return NUMBER.matcher(expression).matches()
                ? expression.equals(Long.toString(result))
                : !expression.equals("SQ_OK") || result == 0;
    }

    private int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found < 0 ? -found - 1 : found + 1;
    }

    private ResultUse useOf(int name, int close) {
        String before = code.substring(Math.max(0, name - REACH), name).stripTrailing();
        String after = code.substring(close + 1, Math.min(code.length(), close + REACH));
        if (after.stripLeading().startsWith(";")
                && (BEFORE_STATEMENT.matcher(before).find() || followsCondition(name))) {
            return ResultUse.DROPPED;
        } else if (LESS_ONE.matcher(after).lookingAt()) {
            return ResultUse.LESS_ONE;
        }
        return ResultUse.OTHER;
    }

    private boolean followsCondition(int name) {
        int last = name - 1;
        while (last >= 0 && Character.isWhitespace(code.charAt(last))) {
            last--;
        }
        int open = last >= 0 && code.charAt(last) == ')' ? partner(last, ")(", REACH) : -1;
        return open >= 0
                && CONDITION
                        .matcher(code)
                        .region(Math.max(0, open - REACH), open)
                        .find();
    }

    private Set<String> constants(int open, int close, List<String> parameters) {
        Set<String> constants = new HashSet<>();
        int start = open + 1;
        for (String parameter : parameters) {
            int end = start;
            while (end < close && code.charAt(end) != ',') {
                end = code.charAt(end) == '(' ? partner(end, "()", REACH) + 1 : end + 1;
            }
            if (start < end && NUMBER.matcher(code).region(start, end).matches()) {
                constants.add(parameter);
            }
            start = end + 1;
        }
        return Set.copyOf(constants);
    }

    /** The bracket that matches the first of a pair, within a distance; else -1. A closing one's lies before it. */
    private int partner(int from, String pair, int reach) {
        int direction = pair.startsWith(")") ? -1 : 1;
        int depth = 0;
        for (int at = from; at >= 0 && at < code.length() && Math.abs(at - from) < reach; at += direction) {
            depth += code.charAt(at) == pair.charAt(0) ? 1 : code.charAt(at) == pair.charAt(1) ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return -1;
    }
}
