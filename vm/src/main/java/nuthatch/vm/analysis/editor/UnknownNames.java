package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.resolve.Spelling;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Words;

/**
 * Finds the unknown names that a checker lets pass because the script imports with {@code *}. Where those modules may
 * export more than is known, it takes only a name that is nearly a known one, and that no other script has.
 */
final class UnknownNames {
    /** Each costs a search of the project, and a script with more has a module that is not known. */
    private static final int MOST_LOOKED_AT = 30;

    private UnknownNames() {}

    static List<Diagnostic> in(Study study, Meanings meanings) {
        long wildcards = Imports.of(study.script).stream()
                .filter(statement -> statement.names().stream().anyMatch(Imports::isWildcard))
                .count();
        if (wildcards == 0 || !study.script.diagnostics().isEmpty() || !meanings.studies.index.complete()) {
            return List.of();
        }
        boolean allKnown = study.wildcards().stream().filter(Slots::complete).count() == wildcards;
        Map<String, List<Mention>> unknown = study.mentions()
                .filter(mention -> mention.isUse() && study.resolution.find((Name) mention.node()) == null)
                .filter(mention -> meanings.constants.count(mention.name()) == 0)
                .collect(Collectors.groupingBy(Mention::name, LinkedHashMap::new, Collectors.toList()));
        List<Diagnostic> found = new ArrayList<>();
        for (List<Mention> uses :
                unknown.values().stream().limit(MOST_LOOKED_AT).toList()) {
            String name = uses.get(0).name();
            String meant = Spelling.closest(name, new Completion(meanings, study).alternativesTo(uses.get(0)));
            if (allKnown || (meant != null && !isElsewhere(name, study, meanings.studies))) {
                String help = meant == null
                        ? "no module that is imported with `*` exports it"
                        : "did you mean `" + meant + "`?";
                uses.forEach(use -> found.add(new Diagnostic(
                        Diagnostic.Severity.WARNING,
                        "Unknown variable [" + name + "]",
                        use.node().span(),
                        help,
                        null)));
            }
        }
        return found;
    }

    private static boolean isElsewhere(String name, Study study, Studies studies) {
        return studies.drafts().stream()
                .anyMatch(other -> !Objects.equals(other.file(), study.draft.file()) && hasWord(other.code(), name));
    }

    private static boolean hasWord(String code, String word) {
        for (int at = code.indexOf(word); at >= 0; at = code.indexOf(word, at + 1)) {
            int end = at + word.length();
            if ((at == 0 || !Words.continuesWord(code.charAt(at - 1)))
                    && (end == code.length() || !Words.continuesWord(code.charAt(end)))) {
                return true;
            }
        }
        return false;
    }
}
