package nuthatch.ide.editing.complete;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import nuthatch.ide.shell.pick.Fuzzy;
import nuthatch.vm.analysis.editor.CompletionList;
import org.jspecify.annotations.Nullable;

/** Narrows suggestions to those that match what has been typed, and puts the best first. */
final class Ranking {
    private static final int MOST_SHOWN = 300;

    /** The best first. So a snippet is behind its keyword until that is typed in full and has nothing more to give. */
    private enum Fit {
        SNIPPET_OF_WORD,
        WORD,
        START,
        WORD_TO_IMPORT,
        START_BUT_FOR_CASE,
        START_TO_IMPORT,
        START_TO_IMPORT_BUT_FOR_CASE,
        LETTERS
    }

    private Ranking() {}

    static List<Suggestion> matching(String typed, List<Suggestion> all) {
        var byFit = new EnumMap<Fit, List<Suggestion>>(Fit.class);
        for (Suggestion each : all) {
            Fit fit = fitOf(typed, each);
            if (fit != null) {
                byFit.computeIfAbsent(fit, first -> new ArrayList<>()).add(each);
            }
        }
        var best = new ArrayList<Suggestion>();
        byFit.forEach((fit, some) -> {
            if (best.size() < MOST_SHOWN) {
                best.addAll(fit == Fit.LETTERS ? Fuzzy.rank(typed, some, Suggestion::text, each -> "") : some);
            }
        });
        return best.subList(0, Math.min(best.size(), MOST_SHOWN));
    }

    private static @Nullable Fit fitOf(String typed, Suggestion suggestion) {
        String text = suggestion.text();
        boolean imports = suggestion.effect() instanceof Suggestion.AddsImport;
        if (text.equals(typed)) {
            return imports
                    ? Fit.WORD_TO_IMPORT
                    : suggestion.effect() instanceof Suggestion.Expands ? Fit.SNIPPET_OF_WORD : Fit.WORD;
        } else if (text.startsWith(typed)) {
            return imports ? Fit.START_TO_IMPORT : Fit.START;
        } else if (text.regionMatches(true, 0, typed, 0, typed.length())) {
            return imports ? Fit.START_TO_IMPORT_BUT_FOR_CASE : Fit.START_BUT_FOR_CASE;
        }
        return typed.length() > 1 && !typed.contains(" ") && CompletionList.hasPartFrom(typed.charAt(0), text)
                ? Fit.LETTERS
                : null;
    }
}
