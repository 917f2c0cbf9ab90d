package nuthatch.vm.analysis.analyzer;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Token;

/** The top-level statements that have a syntax error. Their trees are guesses, so no warning about them is given. */
final class SyntaxErrorRegions {
    private final BitSet offsets = new BitSet();
    private final Set<String> words = new HashSet<>();

    SyntaxErrorRegions(Script script, List<Token> tokens) {
        if (script.diagnostics().isEmpty()) {
            return;
        }
        String code = script.source().code();
        List<Integer> starts = script.statements().stream()
                .map(statement -> statement.span().start())
                .toList();
        for (Diagnostic error : script.diagnostics()) {
            // What is missing from one statement may be noticed only at the start of the next.
            int found = Collections.binarySearch(starts, error.span().start());
            int first = found >= 0 ? found - 1 : -found - 2;
            int after = found >= 0 ? found + 1 : -found - 1;
            offsets.set(
                    first < 0 ? 0 : starts.get(first), after < starts.size() ? starts.get(after) : code.length() + 1);
        }
        for (Token token : tokens) {
            if (offsets.get(token.start())) {
                // An unfinished string or comment may have swallowed any code.
                Collections.addAll(
                        words, code.substring(token.start(), token.end()).split("\\W+", -1));
            }
        }
    }

    boolean touches(Span span) {
        return offsets.get(span.start());
    }

    boolean mentions(String name) {
        return words.contains(name);
    }
}
