package nuthatch.vm.syntax;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The kinds of token. Those that are spelt as a word are the keywords. */
public enum TokenKind {
    IDENTIFIER(Category.NAME),
    /** {@code import}, {@code from} or {@code as} in an import. To the parser they are identifiers. */
    IMPORT_WORD(Category.KEYWORD),
    INTEGER(Category.NUMBER),
    FLOAT(Category.NUMBER),
    CHARACTER(Category.STRING),
    STRING(Category.STRING),
    DOCSTRING(Category.DOCUMENTATION),
    COMMENT(Category.COMMENT),
    DIRECTIVE(Category.DIRECTIVE),

    /** The dollar sign that begins a template. */
    TEMPLATE_START(Category.STRING),
    /** A template's text up to and including the brace that opens a hole. */
    TEMPLATE_TEXT(Category.STRING),
    /** The brace that closes a hole. */
    HOLE_END(Category.STRING),
    /** A template's text up to and including its last quote. */
    TEMPLATE_END(Category.STRING),

    ASYNC(Category.KEYWORD, "async"),
    AWAIT(Category.KEYWORD, "await"),
    BASE(Category.KEYWORD, "base"),
    BREAK(Category.KEYWORD, "break"),
    CASE(Category.KEYWORD, "case"),
    CATCH(Category.KEYWORD, "catch"),
    CLASS(Category.KEYWORD, "class"),
    CLONE(Category.KEYWORD, "clone"),
    CONST(Category.KEYWORD, "const"),
    CONSTRUCTOR(Category.KEYWORD, "constructor"),
    CONTINUE(Category.KEYWORD, "continue"),
    DEFAULT(Category.KEYWORD, "default"),
    DELETE(Category.KEYWORD, "delete"),
    DO(Category.KEYWORD, "do"),
    ELSE(Category.KEYWORD, "else"),
    ENUM(Category.KEYWORD, "enum"),
    FOR(Category.KEYWORD, "for"),
    FOREACH(Category.KEYWORD, "foreach"),
    FUNCTION(Category.KEYWORD, "function"),
    GLOBAL(Category.KEYWORD, "global"),
    IF(Category.KEYWORD, "if"),
    IN(Category.KEYWORD, "in"),
    INSTANCEOF(Category.KEYWORD, "instanceof"),
    LET(Category.KEYWORD, "let"),
    LOCAL(Category.KEYWORD, "local"),
    NOT(Category.KEYWORD, "not"),
    RESUME(Category.KEYWORD, "resume"),
    RETURN(Category.KEYWORD, "return"),
    STATIC(Category.KEYWORD, "static"),
    SWITCH(Category.KEYWORD, "switch"),
    THIS(Category.KEYWORD, "this"),
    THROW(Category.KEYWORD, "throw"),
    TRY(Category.KEYWORD, "try"),
    TYPEOF(Category.KEYWORD, "typeof"),
    WHILE(Category.KEYWORD, "while"),
    YIELD(Category.KEYWORD, "yield"),

    NULL(Category.CONSTANT, "null"),
    TRUE(Category.CONSTANT, "true"),
    FALSE(Category.CONSTANT, "false"),
    CURRENT_LINE(Category.CONSTANT, "__LINE__"),
    CURRENT_FILE(Category.CONSTANT, "__FILE__"),

    PLUS(Category.OPERATOR, "+"),
    MINUS(Category.OPERATOR, "-"),
    STAR(Category.OPERATOR, "*"),
    SLASH(Category.OPERATOR, "/"),
    PERCENT(Category.OPERATOR, "%"),
    PLUS_PLUS(Category.OPERATOR, "++"),
    MINUS_MINUS(Category.OPERATOR, "--"),
    ASSIGN(Category.OPERATOR, "="),
    NEW_SLOT(Category.OPERATOR, "<-"),
    PLUS_ASSIGN(Category.OPERATOR, "+="),
    MINUS_ASSIGN(Category.OPERATOR, "-="),
    STAR_ASSIGN(Category.OPERATOR, "*="),
    SLASH_ASSIGN(Category.OPERATOR, "/="),
    PERCENT_ASSIGN(Category.OPERATOR, "%="),
    EQUAL(Category.OPERATOR, "=="),
    NOT_EQUAL(Category.OPERATOR, "!="),
    COMPARE(Category.OPERATOR, "<=>"),
    LESS(Category.OPERATOR, "<"),
    LESS_OR_EQUAL(Category.OPERATOR, "<="),
    GREATER(Category.OPERATOR, ">"),
    GREATER_OR_EQUAL(Category.OPERATOR, ">="),
    SHIFT_LEFT(Category.OPERATOR, "<<"),
    SHIFT_RIGHT(Category.OPERATOR, ">>"),
    SHIFT_RIGHT_UNSIGNED(Category.OPERATOR, ">>>"),
    BANG(Category.OPERATOR, "!"),
    TILDE(Category.OPERATOR, "~"),
    AMPERSAND(Category.OPERATOR, "&"),
    BAR(Category.OPERATOR, "|"),
    CARET(Category.OPERATOR, "^"),
    AND(Category.OPERATOR, "&&"),
    OR(Category.OPERATOR, "||"),
    COALESCE(Category.OPERATOR, "??"),
    QUESTION(Category.OPERATOR, "?"),
    AT(Category.OPERATOR, "@"),

    LEFT_PAREN(Category.PUNCTUATION, "("),
    NULL_SAFE_PAREN(Category.PUNCTUATION, "?("),
    RIGHT_PAREN(Category.PUNCTUATION, ")"),
    LEFT_BRACKET(Category.PUNCTUATION, "["),
    NULL_SAFE_BRACKET(Category.PUNCTUATION, "?["),
    RIGHT_BRACKET(Category.PUNCTUATION, "]"),
    LEFT_BRACE(Category.PUNCTUATION, "{"),
    BLOCK_EXPRESSION(Category.PUNCTUATION, "$${"),
    RIGHT_BRACE(Category.PUNCTUATION, "}"),
    DOT(Category.PUNCTUATION, "."),
    NULL_SAFE_DOT(Category.PUNCTUATION, "?."),
    TYPE_DOT(Category.PUNCTUATION, ".$"),
    NULL_SAFE_TYPE_DOT(Category.PUNCTUATION, "?.$"),
    COMMA(Category.PUNCTUATION, ","),
    SEMICOLON(Category.PUNCTUATION, ";"),
    COLON(Category.PUNCTUATION, ":"),
    ROOT(Category.PUNCTUATION, "::"),
    ELLIPSIS(Category.PUNCTUATION, "..."),

    INVALID(Category.INVALID),
    /** The parser's view of the end of the source; the highlighter never yields it. */
    END(Category.INVALID);

    /** The kinds that an editor shows alike. */
    public enum Category {
        NAME,
        KEYWORD,
        CONSTANT,
        NUMBER,
        STRING,
        DOCUMENTATION,
        COMMENT,
        DIRECTIVE,
        OPERATOR,
        PUNCTUATION,
        INVALID
    }

    private final Category category;
    private final @Nullable String spelling;

    TokenKind(Category category) {
        this(category, null);
    }

    TokenKind(Category category, @Nullable String spelling) {
        this.category = category;
        this.spelling = spelling;
    }

    public Category category() {
        return category;
    }

    /** How it is written, if always the same. */
    public @Nullable String spelling() {
        return spelling;
    }

    /** Whether a name may be spelt so in a version, although it is a keyword in some places or in the other version. */
    public boolean isNameIn(LanguageVersion version) {
        return switch (this) {
            case BASE -> version.has(VersionDifference.BASE_AS_NAME);
            case CONSTRUCTOR -> version.has(VersionDifference.CONSTRUCTOR_AS_NAME);
            default -> false;
        };
    }

    /** The keywords of a forbidden construct are ordinary names. */
    TokenKind under(Set<Feature> features) {
        return switch (this) {
            case SWITCH, CASE, DEFAULT -> features.contains(Feature.FORBID_SWITCH_STATEMENT) ? IDENTIFIER : this;
            case CLONE -> features.contains(Feature.FORBID_CLONE_OPERATOR) ? IDENTIFIER : this;
            default -> this;
        };
    }
}
