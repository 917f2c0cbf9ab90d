package nuthatch.ide.lab.panes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.paths.CheckedFunction;
import nuthatch.debugger.lab.paths.PathReport;
import nuthatch.ide.lab.model.HostCodeChecker;
import nuthatch.ide.shell.layout.Phrases;

/** Sums up the check of a page's paths. It clears only what was followed, and names what was not. */
final class CheckSummary {
    private static final int MOST_NAMES = 5;

    private CheckSummary() {}

    static List<String> of(HostCodeChecker.Result checked) {
        PathReport report = checked.paths();
        if (report == null) {
            return checked.whyUnchecked().isEmpty()
                    ? List.of()
                    : List.of("Nothing was checked. " + checked.whyUnchecked());
        } else if (report.functions().isEmpty()) {
            return checked.hasOnlyFunctions()
                    ? List.of("No function here calls the stack API, so nothing was checked.")
                    : List.of();
        }
        List<CheckedFunction> followed =
                report.functions().stream().filter(CheckedFunction::followed).toList();
        List<String> others = report.functions().stream()
                .filter(function -> !function.followed())
                .map(CheckedFunction::name)
                .toList();
        List<String> unknown = followed.stream()
                .flatMap(function -> function.unknownCalls().stream())
                .distinct()
                .toList();
        int findings = (int)
                report.findings().stream().filter(finding -> !finding.isHint()).count();

        List<String> sentences = new ArrayList<>();
        if (!followed.isEmpty()) {
            sentences.add((findings == 0 ? "No findings" : Phrases.count(findings, "finding")) + " on the paths of "
                    + some(followed.stream().map(CheckedFunction::name).toList()) + ".");
        }
        if (!unknown.isEmpty()) {
            sentences.add("The check cannot see what these do to the stack: " + some(unknown) + ".");
        }
        if (!others.isEmpty()) {
            sentences.add("Not followed, and so not checked: " + some(others) + ". The reasons are under the code.");
        }
        return sentences;
    }

    private static String some(List<String> names) {
        return names.stream().limit(MOST_NAMES).map(name -> "`" + name + "`").collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more" : "");
    }
}
