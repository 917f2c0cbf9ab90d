package nuthatch.vm.syntax;

import static nuthatch.vm.syntax.Characters.END;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Declaration.Parameter;
import org.jspecify.annotations.Nullable;

/** Reads one declaration string. Hundreds are read whenever a VM opens, so it works directly on the characters. */
final class DeclarationStringParser {
    private static final int DEEPEST_DEFAULT = 39;

    /** Where the reading is, relative to the square brackets around the optional parameters. */
    private enum Part {
        REQUIRED,
        OPTIONAL,
        AFTER_OPTIONAL
    }

    private final Characters in;
    private final List<Parameter> parameters = new ArrayList<>();
    private Part part = Part.REQUIRED;
    private int required;
    private @Nullable TypeMask rest;

    DeclarationStringParser(String text) {
        in = new Characters(text, text.length());
    }

    Declaration declaration() {
        check(in.peek() != END, "Empty function type string");
        skipSpace();
        boolean pure = false;
        boolean nodiscard = false;
        boolean fastcall = false;
        while (true) {
            if (accept("pure ")) {
                pure = true;
            } else if (accept("nodiscard ")) {
                nodiscard = true;
            } else if (accept("fastcall ")) {
                fastcall = true;
            } else {
                break;
            }
        }

        TypeMask receiver = TypeMask.ANY;
        String name;
        if (in.peek() == '(') {
            receiver = types();
            check(accept("."), "Expected '.' after object type");
            name = word("Expected function name after '.'");
        } else {
            name = word("Expected function name");
            int wordEnd = in.position();
            if (accept(".")) {
                String typeName = name;
                name = word("Expected function name after '.'");
                receiver = type(typeName, wordEnd);
            }
        }
        skipSpace();
        check(accept("("), "Expected '(' after function name");
        parameterList();
        TypeMask result = accept(":") ? types() : TypeMask.of(Type.NULL);
        check(in.peek() == END, "Unexpected characters after function type string");
        return new Declaration(
                name, receiver, List.copyOf(parameters), required, rest, result, pure, nodiscard, fastcall);
    }

    private void parameterList() {
        boolean commaAllowed = false;
        while (in.peek() != ')') {
            switch (in.peek()) {
                case END -> throw fault("Unterminated argument list");
                case '[' -> {
                    check(part != Part.OPTIONAL, "Nested optional blocks are not allowed");
                    check(part != Part.AFTER_OPTIONAL, "Optional block must be the last argument");
                    part = Part.OPTIONAL;
                    step();
                }
                case ']' -> {
                    check(part == Part.OPTIONAL, "Unmatched ']'");
                    part = Part.AFTER_OPTIONAL;
                    step();
                }
                case ',' -> {
                    check(commaAllowed, "Argument expected before ','");
                    commaAllowed = false;
                    step();
                }
                default -> {
                    if (in.isAt("...")) {
                        rest();
                    } else {
                        parameter();
                    }
                    commaAllowed = true;
                }
            }
        }
        check(part != Part.OPTIONAL, "Unmatched '['");
        step();
    }

    private void rest() {
        check(rest == null, "Multiple ellipsis arguments");
        accept("...");
        rest = accept(":") ? types() : TypeMask.ANY;
        check(isAtOneOf(")]"), "Expected ')' after ellipsis argument");
    }

    private void parameter() {
        check(part != Part.AFTER_OPTIONAL, "Argument after optional block");
        String name = word("Expected argument name");
        skipSpace();
        check(isAtOneOf(":,)[]="), "Expected ':' after argument name");
        TypeMask type = accept(":") ? types() : TypeMask.ANY;
        String defaultValue = accept("=") ? defaultValue() : null;
        if (defaultValue == null && part == Part.REQUIRED) {
            check(required == parameters.size(), "Default value expected after optional argument");
            required++;
        }
        parameters.add(new Parameter(name, type, defaultValue));
        check(accept(",") || isAtOneOf(")[]"), "Expected ',' or ')'");
    }

    /** Any text in which quotes and brackets are balanced. */
    private String defaultValue() {
        int start = in.position();
        StringBuilder awaited = new StringBuilder();
        while (in.peek() != END) {
            if (isAtOneOf("\"'")) {
                skipQuoted();
                continue;
            }
            int depth = awaited.length();
            check(depth < DEEPEST_DEFAULT, "Default value too complex. Too many nested structures");
            if (depth == 0 && isAtOneOf(",)]")) {
                break;
            }
            int opener = "([{".indexOf(in.peek());
            if (opener >= 0) {
                awaited.append(")]}".charAt(opener));
            } else if (isAtOneOf(")]}")) {
                if (depth == 0 || awaited.charAt(depth - 1) != in.peek()) {
                    throw fault("Unmatched '" + (char) in.peek() + "' in default value");
                }
                awaited.setLength(depth - 1);
            }
            step();
        }
        check(awaited.isEmpty(), "Unfinished default value, unmatched brackets");
        check(in.peek() != END, "Unterminated function type string");
        check(in.position() > start, "Expected default value after '='");
        return in.textFrom(start);
    }

    private void skipQuoted() {
        int quote = in.next();
        while (in.peek() != END && !in.accept(quote)) {
            if (in.next() == '\\') {
                check(in.next() != END, "Unterminated string in default value");
            }
        }
    }

    private TypeMask types() {
        boolean parenthesized = accept("(");
        TypeMask mask = TypeMask.of();
        do {
            String name = word("Expected type name");
            mask = mask.or(type(name, in.position() + 1));
            skipSpace();
        } while (accept("|"));
        check(!parenthesized || accept(")"), "Expected ')' after type list");
        return mask;
    }

    private static TypeMask type(String name, int position) {
        TypeMask type = TypeMask.named(name);
        if (type == null) {
            throw new DeclarationException(TypeNames.complaint(name), position);
        }
        return type;
    }

    private String word(String complaint) {
        check(Words.startsWord(in.peek()), complaint);
        int start = in.position();
        in.skipWord();
        return in.textFrom(start);
    }

    private boolean isAtOneOf(String characters) {
        return characters.indexOf(in.peek()) >= 0;
    }

    /** Passes the text, if it is next, and the space after it. */
    private boolean accept(String text) {
        if (!in.isAt(text)) {
            return false;
        }
        in.skip(text.length());
        skipSpace();
        return true;
    }

    private void step() {
        in.next();
        skipSpace();
    }

    private void skipSpace() {
        while (Characters.isSpace(in.peek())) {
            in.next();
        }
    }

    private void check(boolean condition, String complaint) {
        if (!condition) {
            throw fault(complaint);
        }
    }

    private DeclarationException fault(String message) {
        return new DeclarationException(message, in.position() + 1);
    }
}
