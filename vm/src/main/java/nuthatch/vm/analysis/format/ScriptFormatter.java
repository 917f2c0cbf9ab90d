package nuthatch.vm.analysis.format;

import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.project.Config;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Lays a script out in the engine's style. */
public final class ScriptFormatter {
    private final SourceTokens tokens;
    private final String[] gaps;
    private final Margins margins;
    private final String unit;

    private ScriptFormatter(Script script) {
        tokens = new SourceTokens(script.source().code());
        var roles = new TokenRoles(tokens, script);
        var anchors = new Anchors(tokens);
        unit = IndentUnit.of(tokens, roles, anchors);
        gaps = Padding.gaps(tokens, new Spacing(tokens, roles));
        margins = new Margins(tokens, gaps);
        new CodeIndentation(tokens, roles, anchors, margins, Margins.width(unit)).indentAll();
        new CommentIndentation(tokens, margins, Margins.width(unit)).indentAll();
    }

    /**
     * Call it on a thread with a Java stack like a VM's.
     *
     * @param file where the script is, if anywhere; the nearest {@code .sqconfig} says which version of Quirrel it is in
     */
    public static Formatted format(Text text, @Nullable Path file) {
        String code = text.toString();
        Config config = file == null ? Config.NONE : Config.nearest(file);
        // Only ASCII means anything to the parser, so it can take text for bytes.
        Script script = Parser.parse(new Source("", code), Feature.DEFAULTS, config.version());
        if (!script.diagnostics().isEmpty()) {
            Diagnostic first = script.diagnostics().get(0);
            return new Formatted.Refused(first.span().line(), first.message());
        }
        int nul = code.indexOf(0);
        return nul >= 0
                ? new Formatted.Refused(Text.of(code.substring(0, nul)).lines().size(), "a NUL ends the script here")
                : new Formatted.Done(Text.of(new ScriptFormatter(script).write()));
    }

    private String write() {
        var out = new StringBuilder();
        for (int token = 0; token < tokens.count(); token++) {
            out.append(tokens.startsRow(token) ? lineEndsBefore(token) + indentation(token) : gaps[token]);
            out.append(tokens.isComment(token) ? comment(token) : tokens.text(token));
        }
        return out.append(lineEndsBefore(tokens.count())).toString();
    }

    private String lineEndsBefore(int token) {
        return tokens.gapBefore(token).replace(" ", "").replace("\t", "");
    }

    private String indentation(int token) {
        return margins.spelling(tokens.row(token), unit);
    }

    /** Without blanks at the ends of its lines. If it begins a row, its later lines move with the first, if they all can. */
    private String comment(int token) {
        List<Line> lines = Text.of(tokens.text(token)).lines();
        String old = tokens.indentation(tokens.row(token));
        boolean moves = tokens.startsRow(token)
                && lines.stream()
                        .skip(1)
                        .allMatch(line ->
                                line.content().isBlank() || line.content().startsWith(old));
        var out = new StringBuilder();
        for (Line line : lines) {
            String content = withoutTrailingBlanks(line.content());
            boolean moved = moves && !out.isEmpty() && !content.isBlank();
            out.append(moved ? indentation(token) + content.substring(old.length()) : content)
                    .append(line.ending());
        }
        return out.toString();
    }

    /** A {@code //} comment takes in the carriage return that ends its line, which stays. */
    private static String withoutTrailingBlanks(String line) {
        int end = line.length();
        while (end > 0 && " \t\r".indexOf(line.charAt(end - 1)) >= 0) {
            end--;
        }
        return line.substring(0, end) + line.substring(end).replace(" ", "").replace("\t", "");
    }
}
