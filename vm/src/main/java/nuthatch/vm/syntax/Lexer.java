package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.StringReader.Ending;
import org.jspecify.annotations.Nullable;

/**
 * Cuts text into tokens, comments included. The chars may be bytes or Unicode, as only ASCII has a meaning. It never
 * throws: a faulty token carries its problem, with the line, column and width that Quirrel gives it.
 */
final class Lexer implements Faults {
    /** What the next character is inside of. */
    enum Mode {
        CODE,
        BLOCK_COMMENT,
        VERBATIM,
        DOCUMENTATION,
        TEMPLATE_QUOTE,
        TEMPLATE
    }

    private final Characters in;
    private final WordReader words;
    private final NumberReader numbers;
    private final StringReader strings;
    private Mode mode;
    /** For each template hole that is open, how many braces are open inside it. */
    private final List<Integer> holes;

    private int line = 1;
    /** The offset at which column 0 lies, or would lie. */
    private int columnOrigin;

    private int indentation;
    private boolean startsLine;
    private boolean followsSpace;

    // Where the last token, comment or white space began. Errors are underlined from there, even at the end of the
    // text.
    private int mark;
    private int markLine = 1;
    private int markColumn;

    private @Nullable Object value;
    private @Nullable Diagnostic problem;

    /** Reads a whole source, which ends at its first NUL. */
    Lexer(String code) {
        this(new Characters(code, ByteStrings.beforeNul(code).length()), Mode.CODE, List.of());
    }

    /** Goes on where an earlier lexer, which had this mode and these holes, came to the end of its text. */
    Lexer(Characters in, Mode mode, List<Integer> holes) {
        this.in = in;
        this.mode = mode;
        this.holes = new ArrayList<>(holes);
        words = new WordReader(in);
        numbers = new NumberReader(in, this);
        strings = new StringReader(in, this);
    }

    Mode mode() {
        return mode;
    }

    List<Integer> holes() {
        return holes;
    }

    /** Takes what follows as plain code, since the templates that are open will never be closed. */
    void abandonTemplates() {
        holes.clear();
        mode = Mode.CODE;
    }

    /** Obeys {@code #pos}: the next character is at this place. */
    void relocate(int newLine, int newColumn) {
        line = newLine;
        columnOrigin = in.position() - newColumn;
    }

    Lexeme next() {
        value = null;
        problem = null;
        if (mode == Mode.CODE) {
            skipSpace();
        }
        boolean inTemplate = mode == Mode.TEMPLATE || mode == Mode.TEMPLATE_QUOTE;
        if (in.peek() == Characters.END && !inTemplate) {
            return new Lexeme(END, spanFromMark(), null, startsLine, followsSpace, 0, null);
        }
        int start = in.position();
        int startLine = line;
        int startColumn = start - columnOrigin;
        if (mode != Mode.TEMPLATE) { // Quirrel underlines a template's later pieces from the brace before them.
            mark();
        }
        TokenKind kind = switch (mode) {
            case CODE -> code();
            case BLOCK_COMMENT -> blockComment();
            case VERBATIM, DOCUMENTATION -> verbatim(mode);
            case TEMPLATE_QUOTE, TEMPLATE -> templateText();
        };
        Span span = new Span(start, in.position(), startLine, startColumn, line);
        Lexeme lexeme = new Lexeme(kind, span, value, startsLine, followsSpace, indentation, problem);
        if (kind != COMMENT) {
            startsLine = false;
            followsSpace = false;
        }
        return lexeme;
    }

    @Override
    public void report(String message, @Nullable String help) {
        if (problem == null) {
            int width = Math.max(1, in.position() - columnOrigin - markColumn);
            problem = Diagnostic.error(new Span(mark, mark + width, markLine, markColumn, markLine), message)
                    .withHelp(help);
        }
    }

    private void mark() {
        mark = in.position();
        markLine = line;
        markColumn = mark - columnOrigin;
    }

    private Span spanFromMark() {
        return new Span(mark, in.position(), markLine, markColumn, line);
    }

    private void skipSpace() {
        boolean leading = in.position() == 0;
        for (int c = in.peek(); c == ' ' || c == '\t' || c == '\r' || c == '\n'; c = in.peek()) {
            mark();
            in.next();
            followsSpace = true;
            if (c == '\n') {
                beginLine();
                startsLine = true;
                leading = true;
                indentation = 0;
            } else if (leading) {
                indentation++;
            }
        }
    }

    private void beginLine() {
        line++;
        columnOrigin = in.position();
    }

    private TokenKind code() {
        if (Words.startsWord(in.peek())) {
            WordReader.Word word = words.read();
            value = word.text();
            return word.kind();
        }
        if (Characters.isDigit(in.peek())) {
            value = numbers.read();
            return value instanceof Float ? FLOAT : INTEGER;
        }
        int c = in.next();
        return switch (c) {
            case '(' -> LEFT_PAREN;
            case ')' -> RIGHT_PAREN;
            case '[' -> LEFT_BRACKET;
            case ']' -> RIGHT_BRACKET;
            case '{' -> openBrace(LEFT_BRACE);
            case '}' -> closeBrace();
            case ',' -> COMMA;
            case ';' -> SEMICOLON;
            case '^' -> CARET;
            case '~' -> TILDE;
            case ':' -> in.accept(':') ? ROOT : COLON;
            case '=' -> in.accept('=') ? EQUAL : ASSIGN;
            case '!' -> in.accept('=') ? NOT_EQUAL : BANG;
            case '&' -> in.accept('&') ? AND : AMPERSAND;
            case '|' -> in.accept('|') ? OR : BAR;
            case '*' -> in.accept('=') ? STAR_ASSIGN : STAR;
            case '%' -> in.accept('=') ? PERCENT_ASSIGN : PERCENT;
            case '+' -> in.accept('=') ? PLUS_ASSIGN : in.accept('+') ? PLUS_PLUS : PLUS;
            case '-' -> in.accept('=') ? MINUS_ASSIGN : in.accept('-') ? MINUS_MINUS : MINUS;
            case '<' -> afterLess();
            case '>' -> afterGreater();
            case '?' -> afterQuestionMark();
            case '.' -> afterDot();
            case '/' -> afterSlash();
            case '@' -> afterAt();
            case '$' -> afterDollar();
            case '#' -> directive();
            case '"' -> string();
            case '\'' -> character();
            default -> stray(c);
        };
    }

    private TokenKind afterLess() {
        if (in.accept('=')) {
            return in.accept('>') ? COMPARE : LESS_OR_EQUAL;
        }
        return in.accept('-') ? NEW_SLOT : in.accept('<') ? SHIFT_LEFT : LESS;
    }

    private TokenKind afterGreater() {
        if (in.accept('>')) {
            return in.accept('>') ? SHIFT_RIGHT_UNSIGNED : SHIFT_RIGHT;
        }
        return in.accept('=') ? GREATER_OR_EQUAL : GREATER;
    }

    private TokenKind afterQuestionMark() {
        if (in.accept('.')) {
            return in.accept('$') ? NULL_SAFE_TYPE_DOT : NULL_SAFE_DOT;
        }
        if (in.accept('?')) {
            return COALESCE;
        }
        return in.accept('[') ? NULL_SAFE_BRACKET : in.accept('(') ? NULL_SAFE_PAREN : QUESTION;
    }

    private TokenKind afterDot() {
        if (!in.accept('.')) {
            return in.accept('$') ? TYPE_DOT : DOT;
        }
        if (in.accept('.')) {
            return ELLIPSIS;
        }
        report("invalid token '..'");
        return INVALID;
    }

    private TokenKind afterSlash() {
        if (in.accept('/')) {
            while (in.peek() != '\n' && in.peek() != Characters.END) {
                in.next();
            }
            return COMMENT;
        }
        return in.accept('*') ? blockComment() : in.accept('=') ? SLASH_ASSIGN : SLASH;
    }

    private TokenKind afterAt() {
        if (in.accept('@')) {
            in.next(); // Quirrel takes any character for the opening quote.
            return verbatim(Mode.DOCUMENTATION);
        }
        return in.accept('"') ? verbatim(Mode.VERBATIM) : AT;
    }

    private TokenKind afterDollar() {
        if (in.peek() == '"') {
            mode = Mode.TEMPLATE_QUOTE;
            return TEMPLATE_START;
        }
        return in.accept('$') && in.accept('{') ? openBrace(BLOCK_EXPRESSION) : INVALID;
    }

    /** A printable stray has no problem of its own: the parser says what it expected instead. */
    private TokenKind stray(int c) {
        if (c < ' ' || c == 0x7f) {
            report("unexpected character '(control)'");
        }
        return INVALID;
    }

    private TokenKind blockComment() {
        mode = Mode.BLOCK_COMMENT;
        for (int c = in.next(); c != Characters.END; c = in.next()) {
            if (c == '*' && in.accept('/')) {
                mode = Mode.CODE;
                return COMMENT;
            }
            if (c == '\n') {
                beginLine();
            }
        }
        report("missing \"*/\" in comment");
        return COMMENT;
    }

    private TokenKind directive() {
        if (in.next() == Characters.END) {
            report("error parsing directive");
            return INVALID;
        }
        do {
            in.skipWord();
        } while (in.accept('-') || in.accept(':'));
        value = in.textFrom(mark + 1);
        return DIRECTIVE;
    }

    private TokenKind string() {
        if (strings.escaped('"', false) == Ending.UNFINISHED) {
            abandonTemplates(); // In a hole, that quote was most likely meant to end the template.
            return INVALID;
        }
        value = ByteStrings.beforeNul(strings.content());
        return STRING;
    }

    private TokenKind character() {
        if (strings.escaped('\'', false) == Ending.UNFINISHED) {
            return INVALID;
        }
        String content = strings.content();
        if (content.length() != 1) {
            report(
                    content.isEmpty() ? "empty constant" : "constant too long",
                    "single quotes give the code of one byte; a string takes double quotes");
        }
        value = content.isEmpty() ? 0L : (long) (byte) content.charAt(0);
        return CHARACTER;
    }

    private TokenKind verbatim(Mode inside) {
        boolean documentation = inside == Mode.DOCUMENTATION;
        Ending ending = strings.verbatim(documentation ? "error parsing the docstring" : "error parsing the string");
        mode = ending == Ending.UNFINISHED ? inside : Mode.CODE;
        String content = strings.content();
        for (int i = content.indexOf('\n'); i >= 0; i = content.indexOf('\n', i + 1)) {
            line++; // Quirrel's columns run on through such a string.
        }
        value = content;
        return documentation ? DOCSTRING : STRING;
    }

    private TokenKind templateText() {
        if (mode == Mode.TEMPLATE_QUOTE) {
            in.next();
        }
        mode = Mode.CODE;
        Ending ending = strings.escaped('"', true);
        value = ByteStrings.beforeNul(strings.content());
        if (ending == Ending.HOLE) {
            holes.add(0);
            return TEMPLATE_TEXT;
        }
        return ending == Ending.QUOTE ? TEMPLATE_END : INVALID;
    }

    private TokenKind openBrace(TokenKind kind) {
        int last = holes.size() - 1;
        if (last >= 0) {
            holes.set(last, holes.get(last) + 1);
        }
        return kind;
    }

    private TokenKind closeBrace() {
        int last = holes.size() - 1;
        if (last < 0) {
            return RIGHT_BRACE;
        }
        int open = holes.remove(last);
        if (open > 0) {
            holes.add(open - 1);
            return RIGHT_BRACE;
        }
        mode = Mode.TEMPLATE;
        return HOLE_END;
    }
}
