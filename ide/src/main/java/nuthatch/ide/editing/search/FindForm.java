package nuthatch.ide.editing.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;

/** The form under the editors that finds and replaces in the active one. */
final class FindForm {
    final VBox view = new VBox();

    private final Workspace workspace;
    private final Map<Viewpoint, Editor> editors;
    private final Finder finder;
    private final QueryFields fields = new QueryFields();
    private final Label count = Labels.whole("", "count");
    private final Label complaint = Labels.styled("", "complaint");
    private final HBox replaceRow = new HBox(fields.replacement);

    FindForm(Workspace workspace, Tasks tasks, Map<Viewpoint, Editor> editors, Action previous, Action next) {
        this.workspace = workspace;
        this.editors = editors;
        finder = new Finder(workspace, tasks, this::showMatches);
        layOut(previous, next);
        fields.onQuery(() -> {
            look();
            finder.whenFresh(() -> select(0));
        });
        workspace.groups().activeTabProperty().subscribe((before, now) -> {
            view.setVisible(view.isVisible() && now != null);
            look();
        });
        view.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    }

    boolean isOpen() {
        return view.isVisible();
    }

    List<Styling.Span> marks(Document document, int line) {
        return finder.matchesOn(document, line).stream()
                .map(match -> new Styling.Span(
                        match.start().line() == line ? match.start().column() : 0,
                        match.end().line() == line ? match.end().column() : Integer.MAX_VALUE,
                        "match"))
                .toList();
    }

    private void layOut(Action previous, Action next) {
        Action close = new Action("Close", this::close).icon(Icon.CLOSE).shortcut("Esc");
        var findRow = new HBox(
                fields.find,
                fields.options,
                previous.toolButton(),
                next.toolButton(),
                count,
                Labels.spring(),
                close.toolButton());
        replaceRow
                .getChildren()
                .addAll(
                        new Action("Replace", this::replace).button(),
                        new Action("Replace All", this::replaceAll).button());
        view.getChildren().addAll(findRow, replaceRow, complaint);
        view.setId("find");
        view.setVisible(false);
        complaint.setWrapText(true);
        complaint.visibleProperty().bind(complaint.textProperty().isNotEmpty());
        Stream.of(view, replaceRow, complaint)
                .forEach(part -> part.managedProperty().bind(part.visibleProperty()));
        fields.dress(view);
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            close();
        } else if (event.getCode() != KeyCode.ENTER) {
            return;
        } else if (event.isShortcutDown() && replaceRow.isVisible()) {
            replaceAll();
        } else if (event.getTarget() instanceof Button focused) {
            focused.fire();
        } else if (fields.replacement.isFocused()) {
            replace();
        } else {
            step(event.isShiftDown() ? -1 : 1);
        }
        event.consume();
    }

    void open(boolean toReplace) {
        replaceRow.setVisible(toReplace);
        view.setVisible(true);
        view.applyCss();
        fields.begin(editor());
        look();
    }

    void close() {
        // First finish any Find Next or Replace that is still waiting for its search.
        finder.afterSteps(() -> {
            view.setVisible(false);
            look();
            editor().ifPresent(editor -> editor.area().requestFocus());
        });
    }

    private void look() {
        finder.look(view.isVisible() ? workspace.active().orElse(null) : null, fields.query());
    }

    void step(int direction) {
        if (!view.isVisible()) {
            replaceRow.setVisible(false);
            view.setVisible(true);
            look();
        }
        finder.whenFresh(() -> select(direction));
    }

    private void select(int steps) {
        editor().ifPresent(editor -> finder.from(editor.selection(), steps).ifPresent(match -> {
            editor.reveal(match.start());
            editor.select(match.range());
            showCount();
        }));
    }

    /** Replaces the selected match, if one is, and goes on to the next. */
    private void replace() {
        finder.whenFresh(() -> edit(editor -> {
            int index = finder.indexOf(editor.selection());
            if (index >= 0) {
                Match match = finder.matches().get(index);
                editor.select(Selection.at(editor.document()
                        .replace(match.start(), match.end(), fields.template().expand(match))));
            }
        }));
        finder.whenFresh(() -> select(1));
    }

    private void replaceAll() {
        finder.whenFresh(() -> edit(editor -> {
            if (finder.matches().size() > Match.MOST) {
                throw new SearchException("There are more than %,d matches, so none was replaced. Narrow the search."
                        .formatted(Match.MOST));
            }
            editor.document().rewrite(Match.replaceAll(editor.document().text(), finder.matches(), fields.template()));
        }));
    }

    private interface Replacing {
        void in(Editor editor) throws SearchException;
    }

    private void edit(Replacing replacing) {
        try {
            replacing.in(editor().orElseThrow());
        } catch (SearchException refusal) {
            complaint.setText(refusal.reason());
        }
    }

    private void showMatches() {
        complaint.setText(finder.complaint());
        showCount();
        workspace.groups().all().stream()
                .flatMap(group -> group.front().map(editors::get).stream())
                .forEach(editor -> editor.styling().refresh());
    }

    void showCount() {
        int size = finder.matches().size();
        String total = size > Match.MOST ? "%,d+".formatted(Match.MOST) : "%,d".formatted(size);
        int index = size == 0
                ? -1
                : editor().map(editor -> finder.indexOf(editor.selection())).orElse(-1);
        String found =
                index >= 0 ? "%,d of %s".formatted(index + 1, total) : total + (size == 1 ? " match" : " matches");
        count.setText(
                fields.find.getText().isEmpty() || !finder.complaint().isEmpty()
                        ? ""
                        : size == 0 ? "No matches" : found);
    }

    private Optional<Editor> editor() {
        return workspace.groups().current().front().map(editors::get);
    }
}
