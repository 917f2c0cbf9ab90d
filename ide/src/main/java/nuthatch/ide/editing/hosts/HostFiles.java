package nuthatch.ide.editing.hosts;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.paths.PathReport;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.highlight.HostHighlighting;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.problems.Problems;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Column;
import nuthatch.ide.shell.layout.Lazy;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

/** Checks the open C++ files, and shows the results in their editors and, for the active one, in a column beside it. */
public final class HostFiles implements EditorFeature {
    private final Workspace workspace;
    private final HostReports reports;
    private final ObservableValue<@Nullable PathReport> activeReport;
    private final ObjectProperty<@Nullable HostStack> shown = new SimpleObjectProperty<>();
    private final HostStackPane.Commands commands;
    private final Lazy<Panel> panel;
    private final Column column;

    public HostFiles(Workspace workspace, Tasks tasks, LanguageSupport language, Problems problems, Column column) {
        this.workspace = workspace;
        this.column = column;
        reports = new HostReports(workspace, tasks, language, problems);
        commands = new HostStackPane.Commands(
                command("Show the Path", HostStack::hasPath, HostStack::onPath),
                command("Previous Stack", stack -> stack.canMove(-1), stack -> stack.moved(-1))
                        .icon(Icon.BACK),
                command("Next Stack", stack -> stack.canMove(1), stack -> stack.moved(1))
                        .icon(Icon.FORWARD),
                command("Leave the Path", HostStack::isOnPath, stack -> HostStack.at(stack.report(), stack.line()))
                        .icon(Icon.CLOSE));
        panel = new Lazy<>(() -> new Panel("Stack", new HostStackPane(shown, commands).view(), List.of()));
        activeReport = workspace.activeProperty().flatMap(reports::of);
        activeReport.subscribe((before, now) -> followCaret());
        workspace
                .activeProperty()
                .flatMap(Document::caretProperty)
                .map(caret -> caret.line() + 1)
                .subscribe((before, line) -> {
                    HostStack stack = shown.get();
                    if (stack != null
                            && line != null
                            && line != (stack.isOnPath() ? stack.lineOfStep() : stack.line())) {
                        followCaret();
                    }
                });
    }

    public void addActions(Actions actions) {
        actions.add(MainMenu.CODE, commands.showPath());
    }

    /** A file that is not C++ gets nothing until it is saved as such, so that scripts pay nothing. */
    @Override
    public Subscription install(Editor editor) {
        Document document = editor.document();
        List<Subscription> parts = new ArrayList<>();
        Subscription waiting = document.originProperty().subscribe(origin -> {
            if (origin.isHostCode() && parts.isEmpty()) {
                parts.add(new HostHighlighting().install(editor));
                parts.add(new DepthGutter(reports.of(document)).install(editor));
                editor.styling().addLineClass("path-line", line -> isStepAt(document, line));
                parts.add(shown.map(HostStack::lineOfStep)
                        .subscribe((before, now) -> editor.styling().refresh()));
                editor.styling().refresh();
            }
        });
        return waiting.and(() -> parts.forEach(Subscription::unsubscribe));
    }

    private boolean isStepAt(Document document, int line) {
        HostStack stack = shown.get();
        return stack != null
                && stack.lineOfStep() == line + 1
                && workspace.active().equals(Optional.of(document));
    }

    private void followCaret() {
        PathReport report = activeReport.getValue();
        Optional<Document> document = workspace.active();
        boolean usesStack = report != null && !report.functions().isEmpty();
        shown.set(
                report == null || !usesStack || document.isEmpty()
                        ? null
                        : HostStack.at(
                                report, document.get().caretProperty().get().line() + 1));
        column.show(usesStack ? List.of(panel.get()) : List.of());
    }

    private Action command(String title, Predicate<HostStack> possible, UnaryOperator<HostStack> change) {
        return new Action(title, () -> go(Objects.requireNonNull(shown.get()), change))
                .enabledWhen(shown.map(possible::test).orElse(false));
    }

    /** On a path the caret goes along, while the keyboard stays with the pane, whose arrow keys step. */
    private void go(HostStack before, UnaryOperator<HostStack> change) {
        HostStack after = change.apply(before);
        shown.set(after);
        if (after.isOnPath()) {
            panel.get().content().requestFocus();
            HostPosition place = after.pictures().get(after.index()).place();
            workspace.active().ifPresent(document -> workspace.reveal(locationOf(place, document)));
        } else if (before.isOnPath()) {
            HostPosition place = after.finding().orElseThrow().place();
            workspace.active().ifPresent(document -> workspace.show(locationOf(place, document)));
        }
    }

    private static Location locationOf(HostPosition place, Document document) {
        return new Location(document.origin(), new Position(place.line() - 1, place.column() - 1));
    }
}
