package nuthatch.debugger.lab.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells what stands at the top level of a text from its tokens alone, and so for any C++, in the subset or not. */
public final class CodeOutline {
    private static final Set<String> STATEMENT_WORDS =
            Set.of("if", "for", "while", "do", "switch", "return", "delete", "{", "(", "*", "++", "--");
    private static final Set<String> AFTER_A_VARIABLE = Set.of("=", ".", "->", "[", "++", "--", "+=", "-=");

    private final Set<String> macros = new HashSet<>();
    private final Set<String> structs = new HashSet<>();
    private boolean hasFunction;
    private boolean hasFunctionOutsideStructs;
    private boolean makesStruct;
    private boolean canStart;

    private CodeOutline() {}

    /**
     * Whether it defines functions, but has no {@code main} and no statement that could call one. If they all belong to
     * structs, a variable of one of those is such a statement.
     */
    public static boolean hasOnlyFunctions(String code) {
        CodeOutline outline = new CodeOutline();
        outline.scan(outline.withoutDirectives(CppParser.withLineFeeds(code)));
        return outline.hasFunction && !outline.canStart && (outline.hasFunctionOutsideStructs || !outline.makesStruct);
    }

    /** Only the first branch of each {@code #if} is kept, since two may well open the same brace. */
    private List<CppToken> withoutDirectives(String code) {
        List<CppToken> tokens = new ArrayList<>();
        int open = 0;
        int skippedFrom = Integer.MAX_VALUE;
        for (List<CppToken> line : CppPreprocessor.lines(code, CppLexer.tokens(code))) {
            if (line.get(0).kind() != CppToken.Kind.DIRECTIVE) {
                canStart |= CppToken.spell(line).matches("(?s)(?:.*\\W)?(?:int|void) main ?\\(.*");
                tokens.addAll(open < skippedFrom ? line : List.of());
                continue;
            }
            switch (CppPreprocessor.nameOf(line.get(0))) {
                case "if", "ifdef", "ifndef" -> open++;
                case "else", "elif" -> skippedFrom = Math.min(skippedFrom, open);
                case "endif" -> skippedFrom = --open < skippedFrom ? Integer.MAX_VALUE : skippedFrom;
                case "define" -> line.stream().skip(1).limit(1).forEach(name -> macros.add(name.text()));
                default -> {}
            }
        }
        return tokens;
    }

    /** Cuts the top level at each semicolon and closing brace. The braces of a namespace do not count. */
    private void scan(List<CppToken> tokens) {
        List<String> head = new ArrayList<>();
        int depth = 0;
        String previous = "";
        for (CppToken token : tokens) {
            String text = token.text();
            hasFunction |= text.equals("{") && previous.matches("\\)|const|noexcept|override");
            previous = text;
            if (depth > 0) {
                depth += text.equals("{") ? 1 : text.equals("}") ? -1 : 0;
            } else if (text.matches("[;{}]")) {
                head.add(text);
                note(head);
                depth = text.equals("{")
                                && !head.contains("namespace")
                                && !(head.size() == 3 && head.contains("extern"))
                        ? 1
                        : 0;
                head.clear();
            } else {
                head.add(text);
            }
        }
        canStart |= !head.isEmpty() && isStatement(head);
    }

    private void note(List<String> head) {
        int parenthesis = head.indexOf("(");
        canStart |= isStatement(head);
        makesStruct |= structs.contains(head.get(0)) && (head.get(1).matches("\\w+") || head.contains("new"));
        hasFunctionOutsideStructs |= parenthesis > 1
                && head.contains("{")
                && !head.contains("~")
                && !head.get(parenthesis - 1).contains("::");
        if (head.get(0).equals("struct")) {
            structs.add(head.get(1));
        }
    }

    /** The head ends with its semicolon or brace. One that passes {@code v} counts even if it is a declaration. */
    private boolean isStatement(List<String> head) {
        String first = head.get(0);
        String second = head.size() > 1 ? head.get(1) : "";
        int parenthesis = head.indexOf("(");
        boolean isForeignMacro = first.matches("[A-Z_][A-Z_0-9]*") && !macros.contains(first);
        return STATEMENT_WORDS.contains(first)
                || (first.matches("[\\w:]+") && AFTER_A_VARIABLE.contains(second))
                || (parenthesis == 1
                        && !head.contains("{")
                        && !isForeignMacro
                        && !CppKeywords.isReserved(first)
                        && !head.contains("default"))
                || (parenthesis > 0 && head.get(parenthesis - 1).equals("main"))
                || Collections.indexOfSubList(head, List.of("(", "v")) >= 0
                || head.contains("sq_open");
    }
}
