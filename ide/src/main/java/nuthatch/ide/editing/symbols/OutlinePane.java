package nuthatch.ide.editing.symbols;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.language.LanguageConversions;
import nuthatch.ide.editing.language.SemanticsCache;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.ListRows;
import nuthatch.ide.shell.layout.RowCell;
import nuthatch.vm.analysis.editor.DocumentSemantics;
import nuthatch.vm.analysis.editor.DocumentSymbol;
import nuthatch.vm.analysis.editor.SymbolKind;

/** The symbols of the active script, with the one that has the caret selected. */
public final class OutlinePane {
    private static final double INDENT = 14;

    /** All that a row shows, so that an edit which only moves symbols redraws nothing. */
    private record Row(int index, String name, SymbolKind kind, int depth) {}

    private final Workspace workspace;
    private final SemanticsCache semanticsCache;
    private final ListView<Row> list = new ListView<>();

    public OutlinePane(Workspace workspace, SemanticsCache semanticsCache) {
        this.workspace = workspace;
        this.semanticsCache = semanticsCache;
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
        semanticsCache.subscribe((document, semantics) -> {
            if (workspace.active().equals(Optional.of(document))) {
                fill();
            }
        });
    }

    public Node view() {
        return list;
    }

    private List<DocumentSymbol> symbols() {
        return workspace
                .active()
                .map(semanticsCache::of)
                .orElse(DocumentSemantics.EMPTY)
                .outline();
    }

    private void fill() {
        var rows = new ArrayList<Row>();
        symbols().forEach(symbol -> rows.add(new Row(rows.size(), symbol.name(), symbol.kind(), symbol.depth())));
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
        List<DocumentSymbol> symbols = symbols();
        int index = symbols.size() - 1;
        while (index >= 0 && !symbols.get(index).extent().spans(line)) {
            index--;
        }
        if (index < 0) {
            list.getSelectionModel().clearSelection();
        } else if (index != list.getSelectionModel().getSelectedIndex()) {
            ListRows.select(list, index);
        }
    }

    private void goTo(Row row) {
        workspace.show(LanguageConversions.location(symbols().get(row.index()).place()));
    }

    private final class Cell extends RowCell<Row> {
        Cell() {
            onClick(OutlinePane.this::goTo);
        }

        @Override
        protected Node render(Row row) {
            var label =
                    new Label(row.name(), LanguageConversions.icon(row.kind()).node());
            label.setGraphicTextGap(7);
            label.setPadding(new Insets(0, 0, 0, 6 + INDENT * row.depth()));
            setAccessibleText(row.name() + ", " + row.kind().name().toLowerCase(Locale.ROOT));
            return label;
        }
    }
}
