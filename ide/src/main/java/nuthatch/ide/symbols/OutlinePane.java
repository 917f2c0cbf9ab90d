package nuthatch.ide.symbols;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import nuthatch.icons.Icon;
import nuthatch.ide.insight.Surveys;
import nuthatch.ide.insight.Terms;
import nuthatch.ide.layout.Labels;
import nuthatch.ide.layout.ListRows;
import nuthatch.ide.layout.RowCell;
import nuthatch.ide.workspace.Workspace;
import nuthatch.vm.analysis.editor.Heading;
import nuthatch.vm.analysis.editor.Role;
import nuthatch.vm.analysis.editor.Survey;

/** The headings of the active script, with the one that has the caret selected. */
public final class OutlinePane {
    private static final double INDENT = 14;

    /** All that a row shows, so that an edit which only moves headings redraws nothing. */
    private record Row(int index, String name, Role role, int depth) {}

    private final Workspace workspace;
    private final Surveys surveys;
    private final ListView<Row> list = new ListView<>();

    public OutlinePane(Workspace workspace, Surveys surveys) {
        this.workspace = workspace;
        this.surveys = surveys;
        list.setId("outline");
        list.setAccessibleText("Outline");
        list.setPlaceholder(Labels.placeholder(Icon.FUNCTION, "A script's functions and classes are listed here."));
        list.setCellFactory(view -> new Cell());
        ListRows.onEnter(list, this::goTo);
        workspace.activeProperty().subscribe(active -> fill());
        workspace.watch(
                opened -> opened.caretProperty().subscribe((before, now) -> {
                    if (before.line() != now.line()) {
                        followCaret();
                    }
                }),
                closed -> {});
        surveys.subscribe((document, survey) -> {
            if (workspace.active().equals(Optional.of(document))) {
                fill();
            }
        });
    }

    public Node view() {
        return list;
    }

    private List<Heading> headings() {
        return workspace.active().map(surveys::of).orElse(Survey.EMPTY).outline();
    }

    private void fill() {
        var rows = new ArrayList<Row>();
        headings().forEach(heading -> rows.add(new Row(rows.size(), heading.name(), heading.role(), heading.depth())));
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        followCaret();
    }

    private void followCaret() {
        int line = workspace
                .active()
                .map(document -> document.caretProperty().get().line())
                .orElse(0);
        List<Heading> headings = headings();
        int index = headings.size() - 1;
        while (index >= 0 && !headings.get(index).extent().spans(line)) {
            index--;
        }
        if (index < 0) {
            list.getSelectionModel().clearSelection();
        } else if (index != list.getSelectionModel().getSelectedIndex()) {
            ListRows.select(list, index);
        }
    }

    private void goTo(Row row) {
        workspace.show(Terms.location(headings().get(row.index()).place()));
    }

    private final class Cell extends RowCell<Row> {
        Cell() {
            onClick(OutlinePane.this::goTo);
        }

        @Override
        protected Node render(Row row) {
            var label = new Label(row.name(), Terms.icon(row.role()).node());
            label.setGraphicTextGap(7);
            label.setPadding(new Insets(0, 0, 0, 6 + INDENT * row.depth()));
            setAccessibleText(row.name() + ", " + row.role().name().toLowerCase(Locale.ROOT));
            return label;
        }
    }
}
