package nuthatch.ide.editing.problems;

import java.util.Comparator;
import java.util.List;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.callout.Callout;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.vm.analysis.text.Position;

/** Steps through the problems of a script from the keyboard, and explains each. */
public final class ProblemSteps {
    private ProblemSteps() {}

    public static void addActions(Actions actions, EditorTabs tabs, Problems problems) {
        actions.add(
                MainMenu.GO,
                tabs.action("Next Problem", editor -> step(editor, problems, Comparator.naturalOrder()))
                        .shortcut("F8"),
                tabs.action("Previous Problem", editor -> step(editor, problems, Comparator.reverseOrder()))
                        .shortcut("Shift+F8"));
    }

    private static void step(Editor editor, Problems problems, Comparator<Position> order) {
        List<Problem> all = problems.in(editor.document());
        List<Position> starts = all.stream()
                .map(problem -> problem.start().position())
                .sorted(order)
                .toList();
        if (starts.isEmpty()) {
            Callout.tell(editor, Icon.CHECK, "This file has no problems.");
            return;
        }
        Position caret = editor.selection().caret();
        Position next = starts.stream()
                .filter(start -> order.compare(start, caret) > 0)
                .findFirst()
                .orElse(starts.get(0));
        editor.reveal(next);
        List<Problem> there = all.stream()
                .filter(problem -> problem.start().position().equals(next))
                .toList();
        Callout.tell(editor, List.of(ProblemMarks.explanation(there)));
    }
}
