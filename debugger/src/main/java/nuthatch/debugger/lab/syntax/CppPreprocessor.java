package nuthatch.debugger.lab.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.vm.syntax.ByteStrings;

/** Carries out a program's directives, and gives the tokens that are left, without comments and with macros expanded. */
final class CppPreprocessor {
    private static final Pattern INCLUDE = Pattern.compile("#\\s*include\\s*.(.*).");
    private static final Pattern LINE_END = Pattern.compile("(?<!\\\\)\\n");

    /** An {@code #if} that has not ended yet. */
    private static final class Conditional {
        final HostPosition place;
        boolean isActive;

        /** Whether no later branch can be active: one has been, or all of this is being skipped. */
        boolean isDecided;

        boolean hasElse;

        Conditional(HostPosition place, boolean isDecided) {
            this.place = place;
            this.isDecided = isDecided;
        }
    }

    final List<CppParser.Include> includes = new ArrayList<>();
    private final MacroTable macros = new MacroTable();
    private final Deque<Conditional> conditionals = new ArrayDeque<>();

    /** The macros that one text defines hold in the next. The last token is the end. */
    List<CppToken> process(String code) {
        List<CppToken> all = CppLexer.tokens(code);
        List<CppToken> result = new ArrayList<>();
        List<CppToken> pending = new ArrayList<>();
        for (List<CppToken> line : lines(code, all)) {
            if (line.get(0).kind() == CppToken.Kind.DIRECTIVE) {
                result.addAll(macros.expand(pending));
                pending.clear();
                directive(line.get(0), line.subList(1, line.size()));
            } else if (isActive()) {
                pending.addAll(line);
            }
        }
        if (!conditionals.isEmpty()) {
            throw new SourceError(conditionals.element().place, "This has no `#endif`.");
        }
        result.addAll(macros.expand(pending));
        result.add(all.get(all.size() - 1));
        return result;
    }

    /** The lines that have code. One goes on after a backslash, and through a comment. */
    static List<List<CppToken>> lines(String code, List<CppToken> tokens) {
        List<List<CppToken>> lines = new ArrayList<>();
        Matcher lineEnd = LINE_END.matcher(code);
        boolean isNew = true;
        int previousEnd = 0;
        for (CppToken token : tokens.subList(0, tokens.size() - 1)) {
            isNew |= lineEnd.region(previousEnd, token.start()).find();
            previousEnd = token.end();
            if (token.kind() != CppToken.Kind.COMMENT || !token.closed()) {
                if (isNew) {
                    lines.add(new ArrayList<>());
                }
                isNew = false;
                lines.get(lines.size() - 1).add(token);
            }
        }
        return lines;
    }

    static String nameOf(CppToken directive) {
        return directive.text().replaceFirst("#\\s*(\\w*).*", "$1");
    }

    private boolean isActive() {
        return conditionals.isEmpty() || conditionals.element().isActive;
    }

    private void directive(CppToken directive, List<CppToken> rest) {
        switch (nameOf(directive)) {
            case "if", "ifdef", "ifndef" -> {
                conditionals.push(new Conditional(directive.place(), !isActive()));
                branch(directive, rest);
            }
            case "elif", "else" -> branch(directive, rest);
            case "endif" -> conditionals.remove(innermost(directive));
            default -> {
                if (isActive()) {
                    carryOut(directive, rest);
                }
            }
        }
    }

    private Conditional innermost(CppToken directive) {
        if (conditionals.isEmpty()) {
            throw new SourceError(directive.place(), "`#" + nameOf(directive) + "` has no `#if` above it.");
        }
        return conditionals.element();
    }

    private void branch(CppToken directive, List<CppToken> rest) {
        Conditional conditional = innermost(directive);
        String kind = nameOf(directive);
        if (conditional.hasElse) {
            throw new SourceError(directive.place(), "`#" + kind + "` comes after the `#else`.");
        }
        conditional.hasElse = kind.equals("else");
        conditional.isActive = !conditional.isDecided
                && switch (kind) {
                    case "else" -> true;
                    case "ifdef" -> macros.isDefined(macroNamedBy(directive, rest));
                    case "ifndef" -> !macros.isDefined(macroNamedBy(directive, rest));
                    default -> holds(directive, rest);
                };
        conditional.isDecided |= conditional.isActive;
    }

    private static String macroNamedBy(CppToken word, List<CppToken> rest) {
        if (rest.isEmpty() || !rest.get(0).isWord()) {
            throw new SourceError(word.place(), "`" + word.text() + "` needs the name of a macro.");
        }
        return rest.get(0).text();
    }

    /** A name that is no macro counts as 0, and every number has 64 bits. */
    private boolean holds(CppToken directive, List<CppToken> condition) {
        List<CppToken> tokens = new ArrayList<>();
        for (CppToken token : macros.expand(withDefinedAnswered(condition))) {
            boolean isNarrow =
                    token.kind() == CppToken.Kind.NUMBER && !token.text().matches(".*[lL].*");
            tokens.add(
                    token.kind() == CppToken.Kind.NAME
                            ? token.as(CppToken.Kind.NUMBER, "0")
                            : isNarrow ? token.as(CppToken.Kind.NUMBER, token.text() + "l") : token);
        }
        tokens.add(directive.as(CppToken.Kind.END, ""));
        return CppParser.condition(tokens) != 0;
    }

    private List<CppToken> withDefinedAnswered(List<CppToken> condition) {
        List<CppToken> tokens = new ArrayList<>();
        for (int index = 0; index < condition.size(); index++) {
            CppToken token = condition.get(index);
            if (token.text().equals("defined")) {
                if (index + 1 < condition.size()
                        && condition.get(index + 1).text().equals("(")) {
                    tokens.add(condition.get(++index));
                }
                String name = macroNamedBy(token, condition.subList(++index, condition.size()));
                token = token.as(CppToken.Kind.NUMBER, macros.isDefined(name) ? "1" : "0");
            }
            tokens.add(token);
        }
        return tokens;
    }

    private void carryOut(CppToken directive, List<CppToken> rest) {
        HostPosition place = directive.place();
        switch (nameOf(directive)) {
            case "include" -> {
                Matcher include = INCLUDE.matcher(directive.text());
                if (!include.matches() || !rest.isEmpty()) {
                    throw new SourceError(place, "`#include` takes the name of a header, and then the line ends.");
                }
                includes.add(new CppParser.Include(place, include.group(1)));
            }
            case "define" -> macros.define(macroNamedBy(directive, rest), rest);
            case "undef" -> macros.undefine(macroNamedBy(directive, rest));
            case "error" -> throw new SourceError(place, "#error " + ByteStrings.toText(CppToken.spell(rest)));
            case "pragma", "warning", "" -> {}
            default -> throw SourceError.outside(place, "`" + directive.text() + "`", "Take the line out.");
        }
    }
}
