package nuthatch.ide.refactor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nuthatch.icons.Icon;
import nuthatch.ide.action.Action;
import nuthatch.ide.callout.Callout;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.insight.Insight;
import nuthatch.ide.insight.Terms;
import nuthatch.ide.pick.Pick;
import nuthatch.ide.pick.QuickPick;
import nuthatch.ide.tabs.EditorTabs;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.workspace.Workspace;
import nuthatch.vm.analysis.editor.Change;
import nuthatch.vm.analysis.editor.Place;
import nuthatch.vm.analysis.editor.Point;
import nuthatch.vm.analysis.editor.Refusal;
import nuthatch.vm.analysis.editor.Rename;

/** Asks for a new name, shows every line as it would become, and then renames. */
public final class Renaming {
    private static final int LONGEST_LEAD = 40;

    private final Insight insight;
    private final Tasks tasks;
    private final QuickPick picks;
    private final Rewriter rewriter;

    public Renaming(Insight insight, Tasks tasks, QuickPick picks, Rewriter rewriter) {
        this.insight = insight;
        this.tasks = tasks;
        this.picks = picks;
        this.rewriter = rewriter;
    }

    public Action action(Workspace workspace, EditorTabs tabs) {
        return Terms.onScript("Rename Symbol…", workspace, tabs, this::begin).shortcut("F2");
    }

    private void begin(Editor editor) {
        Point caret = Terms.point(editor.selection().caret());
        Tasks.forget(insight.<Runnable>askProject(editor.document(), (inquiry, draft) -> {
                    try {
                        Rename rename = inquiry.rename(draft, caret);
                        return () -> ask(rename, rename.name(), Map.of());
                    } catch (Refusal refusal) {
                        return () -> Callout.tell(editor, Icon.WARNING, refusal.reason());
                    }
                })
                .thenAccept(Runnable::run));
    }

    private void ask(Rename rename, String initial, Map<String, String> refused) {
        picks.ask("New name for " + rename.name(), initial, typed -> {
            String name = typed.strip();
            Optional<String> objection = Optional.ofNullable(refused.get(name)).or(() -> rename.objectionTo(name));
            return rows(rename, name, objection);
        });
    }

    private List<Pick> rows(Rename rename, String name, Optional<String> objection) {
        List<Change> changes = rename.preview(objection.isPresent() ? rename.name() : name);
        Runnable effect = objection.isPresent() ? null : () -> finish(rename, name);
        String count = Terms.count(changes.stream().map(Change::place).toList(), "place");
        var rows = new ArrayList<Pick>();
        rows.add(objection.map(Pick::note).orElse(new Pick(Icon.EDIT, "Rename " + count, "", "Enter", effect)));
        rename.reservation().ifPresent(reason -> {
            rows.add(Pick.note("The export keeps its name, because"));
            rows.add(Pick.note(reason));
        });
        for (Change change : changes) {
            Place place = change.place();
            String before = place.before();
            String lead =
                    before.length() > LONGEST_LEAD ? "…" + before.substring(before.length() - LONGEST_LEAD) : before;
            String line = lead + (effect == null ? place.text() : change.replacement()) + place.after();
            rows.add(effect == null ? Pick.note(place + "   " + line) : new Pick(null, place.toString(), line, effect));
        }
        return rows;
    }

    private void finish(Rename rename, String name) {
        Tasks.forget(tasks.<Runnable>inBackground(() -> {
                    try {
                        List<Change> changes = rename.changes(name);
                        return () -> rewriter.apply(changes);
                    } catch (Refusal refusal) {
                        return () -> ask(rename, name, Map.of(name, refusal.reason()));
                    }
                })
                .thenAccept(Runnable::run));
    }
}
