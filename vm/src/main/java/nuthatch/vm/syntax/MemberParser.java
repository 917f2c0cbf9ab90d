package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.TokenKind.*;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Member.Form;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.ExpressionParser.Place;
import nuthatch.vm.syntax.FunctionParser.Named;
import nuthatch.vm.syntax.Group.Content;
import org.jspecify.annotations.Nullable;

/** Parses tables and classes, which share most forms of member. */
final class MemberParser {
    private final Parser parser;
    private final Tokens in;

    MemberParser(Parser parser) {
        this.parser = parser;
        in = parser.in;
    }

    Expression tableLiteral() {
        Span start = in.token().span();
        String outer = parser.beginDocumented();
        List<TablePart> parts = parts(false);
        return new Expression.TableLiteral(in.since(start), parts, parser.endDocumented(outer));
    }

    /** From after the keyword and the name, if any. */
    Expression classLiteral(Span start) {
        int outside = parser.nesting.enter(Nesting.BRACKETS);
        Expression base = base();
        String outer = parser.beginDocumented();
        List<Member> members = List.of(parts(true).toArray(Member[]::new));
        parser.nesting.leave(Nesting.BRACKETS, outside);
        return new Expression.ClassLiteral(in.since(start), base, members, parser.endDocumented(outer));
    }

    private @Nullable Expression base() {
        if (in.at(DOT)) {
            in.error("expected '{'", Advice.squirrel3("writes `A.B <- class {}`"));
            while (in.accept(DOT)) {
                in.name();
            }
        }
        if (in.atWord("extends")) {
            in.error("expected '{'", Advice.squirrel3("writes `class A(B)`"));
            in.advance();
            return parser.expressions.value();
        }
        if (!in.at(LEFT_PAREN)) {
            return null;
        }
        Group parentheses = Group.open(in, LEFT_PAREN, Content.HEAD);
        Expression base = parser.expressions.value();
        parentheses.close();
        return base;
    }

    /** Those of a class are all members. */
    private List<TablePart> parts(boolean ofClass) {
        int outside = parser.nesting.enter(Nesting.BRACKETS);
        if (ofClass) {
            parser.layout.beforeBody();
        }
        Group braces = Group.open(in, LEFT_BRACE, ofClass ? Content.CLASS_MEMBERS : Content.LIST);
        List<TablePart> parts = new ArrayList<>();
        while (braces.hasNext()) {
            Span start = in.token().span();
            boolean isStatic = ofClass && in.accept(STATIC);
            if (in.at(DOCSTRING)) {
                if (!ofClass) {
                    in.require(VersionDifference.TABLE_DOCSTRINGS, "table docstrings are not supported");
                }
                parser.docstring();
            } else if (in.at(ELLIPSIS) && !ofClass) {
                parts.add(parser.operands.spread(Place.VALUE, "expected 'IDENTIFIER'"));
            } else {
                Member member = member(start, ofClass, isStatic);
                if (member != null) {
                    parts.add(member);
                }
            }
            in.accept(ofClass ? SEMICOLON : COMMA);
        }
        braces.close();
        parser.nesting.leave(Nesting.BRACKETS, outside);
        return List.copyOf(parts);
    }

    /** Null if no member begins here. */
    private @Nullable Member member(Span start, boolean ofClass, boolean isStatic) {
        Form form;
        Expression key;
        Expression value;
        if (in.at(FUNCTION) || in.at(ASYNC)) {
            return method(start, parser.functions.named(true), isStatic);
        } else if (in.at(LEFT_BRACKET)) {
            form = Form.COMPUTED;
            key = parser.operands.enclosed(Place.VALUE);
            value = valueAfter(ASSIGN, null);
        } else if (in.at(STRING) && !ofClass) {
            Lexeme quoted = in.advance();
            form = Form.QUOTED;
            key = new Literal(quoted.span(), quoted.text());
            value = valueAfter(COLON, in.at(ASSIGN) ? "write `\"key\": value` or `[\"key\"] = value`" : null);
        } else if (in.at(IDENTIFIER) || in.at(CONSTRUCTOR)) {
            boolean mayBeConstructor = parser.functions.isAtConstructor();
            Name name = in.takeName();
            if (mayBeConstructor && continuesConstructor(ofClass)) {
                return method(start, parser.functions.constructor(name), isStatic);
            }
            form = !ofClass && endsShorthand() ? Form.SHORTHAND : Form.NAMED;
            if (form == Form.SHORTHAND && in.at(ELLIPSIS)) {
                in.require(VersionDifference.SPREAD, Tokens.expected(ASSIGN));
            }
            key = key(name);
            value = form == Form.SHORTHAND
                    ? name
                    : valueAfter(ASSIGN, in.at(COLON) ? "write `key = value`; only a quoted key takes a colon" : null);
        } else {
            boolean namesSpread = in.at(ELLIPSIS) && in.has(VersionDifference.NEWER_SYNTAX_MESSAGES);
            in.fail(namesSpread ? "spread is not allowed in a class" : "expected 'IDENTIFIER'", adviceOnStray(ofClass));
            return null;
        }
        return new Member(in.since(start), form, key, value, isStatic);
    }

    private Member method(Span start, Named method, boolean isStatic) {
        return new Member(in.since(start), Form.METHOD, key(method.name()), method.literal(), isStatic);
    }

    /** After the word {@code constructor}: whether the rest of that method follows, or else that of a slot so named. */
    private boolean continuesConstructor(boolean ofClass) {
        if (in.at(LEFT_BRACKET) && (ofClass || in.has(VersionDifference.CONSTRUCTOR_KEYWORD))) {
            in.require(VersionDifference.CONSTRUCTOR_KEYWORD, Tokens.expected(ASSIGN));
            return true;
        } else if (in.at(ASSIGN) || (!ofClass && endsShorthand())) {
            in.require(VersionDifference.CONSTRUCTOR_AS_NAME, Tokens.expected(LEFT_PAREN));
            return false;
        }
        return in.at(LEFT_PAREN) || in.has(VersionDifference.CONSTRUCTOR_KEYWORD);
    }

    private boolean endsShorthand() {
        return switch (in.kind()) {
            case IDENTIFIER, COMMA, RIGHT_BRACE, LEFT_BRACKET, FUNCTION, ELLIPSIS -> true;
            default -> false;
        };
    }

    private static Literal key(Name name) {
        return new Literal(name.span(), name.text());
    }

    private Expression valueAfter(TokenKind sign, @Nullable String help) {
        if (!in.accept(sign)) {
            in.fail(Tokens.expected(sign), help);
        }
        return parser.expressions.value();
    }

    private @Nullable String adviceOnStray(boolean ofClass) {
        return switch (in.kind()) {
            case COMMA -> ofClass ? "the members of a class are separated by line ends or `;`" : null;
            case SEMICOLON -> ofClass ? null : "the slots of a table are separated by line ends or `,`";
            case LET, LOCAL, RETURN, IF ->
                ofClass
                        ? "a class holds only members, such as `name = value`"
                        : "these braces make a table; for statements, write `function() { ... }`";
            case ELLIPSIS -> "a class takes no spread; inherit with `class A(B)`";
            default -> in.adviceOnKeyword();
        };
    }
}
