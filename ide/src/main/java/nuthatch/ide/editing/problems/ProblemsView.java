package nuthatch.ide.editing.problems;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.problems.ProblemRow.Entry;
import nuthatch.ide.editing.problems.ProblemRow.Heading;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.RowList;
import nuthatch.ide.shell.layout.Stylesheets;

/** Shows a {@link ProblemList} under its filter. Typing in the list goes to the filter, and Down comes back. */
final class ProblemsView extends BorderPane {
    private final ProblemList model;
    private final Workspace workspace;
    private final ObservableList<ProblemRow> rows = FXCollections.observableArrayList();
    private final RowList<ProblemRow> list;
    private final TextField filter = new TextField();
    private final Node noProblems = Labels.placeholder(
            Icon.CHECK, "No problems. Errors and warnings in the project's scripts are listed here as you type.");
    private final Node noMatches = Labels.placeholder(Icon.SEARCH, "No problem matches the filter.");

    ProblemsView(ProblemList model, Workspace workspace) {
        this.model = model;
        this.workspace = workspace;
        list = new RowList<>("problems", rows, this::render, noProblems);
        list.setAccessibleText("Problems");
        list.onChoose(this::choose);
        list.setMenu(row -> List.of(hiding(row.rule())));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInList);
        list.addEventHandler(KeyEvent.KEY_TYPED, this::typeInList);
        list.focusedProperty().subscribe(focused -> {
            if (focused && list.selected().isEmpty()) {
                list.getSelectionModel().selectFirst();
            }
        });
        // The first child is the one that is given the keyboard.
        setCenter(list);
        setTop(bar());
        setMinHeight(0);
        getStyleClass().add("problems-view");
        getStylesheets().add(Stylesheets.of(ProblemsView.class, "problems.css"));
        model.onChange(this::refresh);
        sceneProperty().subscribe(this::refresh);
    }

    private Node bar() {
        filter.setPromptText("Filter by rule, text or file");
        filter.setAccessibleText("Filter problems");
        filter.textProperty().bindBidirectional(model.filter);
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInFilter);
        var openOnly = new CheckBox("Open files only");
        openOnly.setMinWidth(USE_PREF_SIZE);
        openOnly.setSelected(model.choices.get().openFilesOnly());
        openOnly.selectedProperty().subscribe((before, only) -> change(choices -> choices.withOpenFilesOnly(only)));
        Label progress = Labels.styled("", "remark");
        progress.textProperty()
                .bind(model.remaining()
                        .map(left ->
                                left.intValue() == 0 ? "" : Phrases.count(left.intValue(), "script") + " to check"));
        var bar = new HBox(filter, openOnly, Labels.spring(), progress);
        bar.getStyleClass().add("filter-bar");
        return bar;
    }

    /** Out of sight it does nothing. The selection stays on its problem, wherever that has gone. */
    private void refresh() {
        if (getScene() == null) {
            return;
        }
        List<ProblemRow> now = model.rows();
        list.setPlaceholder(model.filter.get().isBlank() ? noProblems : noMatches);
        if (!now.equals(rows)) {
            Optional<ProblemRow> selected = list.selected();
            int before = list.getSelectionModel().getSelectedIndex();
            boolean wasInSight = list.cellOf(before).isPresent();
            rows.setAll(now);
            selected.flatMap(row -> IntStream.range(0, now.size())
                            .filter(index -> row.isLike(now.get(index)))
                            .boxed()
                            .min(Comparator.comparingInt(index -> Math.abs(index - before))))
                    .ifPresent(list.getSelectionModel()::select);
            if (wasInSight && list.getSelectionModel().getSelectedIndex() != before) {
                list.reveal(list.getSelectionModel().getSelectedIndex());
            }
        }
    }

    private Node render(ProblemRow row) {
        if (row instanceof Entry entry) {
            HBox box = RowList.row(
                    entry.rule().icon().node(), new Label(entry.text()), Labels.whole(entry.place(), "remark"));
            box.getStyleClass().add("entry");
            return box;
        }
        Heading heading = (Heading) row;
        String size = Phrases.count(heading.problems(), "place") + " in " + Phrases.count(heading.files(), "file");
        HBox box = RowList.row(
                (heading.open() ? Icon.UNFOLDED : Icon.FOLDED).node(14),
                heading.rule().icon().node(),
                Labels.styled(heading.rule().title(), "rule"),
                Labels.whole(heading.hidden() ? size + ", hidden" : size, "remark"));
        if (heading.rule().canBeHidden()) {
            var link = new Hyperlink(heading.hidden() ? "Show (Delete)" : "Hide (Delete)");
            link.setFocusTraversable(false);
            link.setOnAction(event -> hiding(heading.rule()).run());
            link.addEventHandler(MouseEvent.MOUSE_CLICKED, Event::consume);
            box.getChildren().add(link);
        }
        if (heading.hidden()) {
            box.getStyleClass().add("hidden-rule");
        }
        return box;
    }

    private void choose(ProblemRow row) {
        if (row instanceof Entry entry) {
            workspace.show(entry.location().get());
        } else if (row instanceof Heading heading) {
            setOpen(heading, !heading.open());
        }
    }

    /** To open a hidden rule is to show it again. */
    private void setOpen(Heading heading, boolean open) {
        change(choices -> choices.withOpen(heading.rule(), open).withHidden(heading.rule(), heading.hidden() && !open));
        list.reveal(list.getSelectionModel().getSelectedIndex());
    }

    private Action hiding(ProblemRule rule) {
        boolean hidden = model.choices.get().hides(rule);
        return new Action((hidden ? "Show " : "Hide ") + rule.title(), () -> setHidden(rule, !hidden))
                .shortcutOfControls("Delete")
                .enabledWhen(new SimpleBooleanProperty(rule.canBeHidden()));
    }

    /** A rule that is hidden goes to the end, and the selection goes on to the one that takes its place. */
    private void setHidden(ProblemRule rule, boolean hide) {
        int index = headingOf(rule);
        list.getSelectionModel().select(index);
        change(choices -> choices.withHidden(rule, hide));
        select(hide ? Math.min(index, rows.size() - 1) : headingOf(rule));
    }

    private void pressInList(KeyEvent event) {
        ProblemRow row = list.selected().orElse(null);
        if (event.isShortcutDown() || event.isAltDown() || event.isShiftDown()) {
            return;
        } else if (event.getCode() == KeyCode.ESCAPE) {
            escape();
        } else if (event.getCode() == KeyCode.BACK_SPACE) {
            enterFilter();
            filter.deletePreviousChar();
        } else if (event.getCode() == KeyCode.DELETE && row != null) {
            hiding(row.rule()).run();
        } else if (event.getCode() == KeyCode.LEFT && row instanceof Entry) {
            select(headingOf(row.rule()));
        } else if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            if (row instanceof Heading heading) {
                setOpen(heading, event.getCode() == KeyCode.RIGHT);
            }
        } else {
            return;
        }
        event.consume();
    }

    private void typeInList(KeyEvent event) {
        String typed = event.getCharacter();
        if (!typed.isBlank()
                && !Character.isISOControl(typed.charAt(0))
                && !event.isShortcutDown()
                && !event.isAltDown()) {
            enterFilter();
            filter.appendText(typed);
            event.consume();
        }
    }

    private void enterFilter() {
        filter.requestFocus();
        filter.end();
    }

    private void pressInFilter(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
            list.requestFocus();
            select(rows.size() > 1 && rows.get(1) instanceof Entry ? 1 : 0);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            escape();
        } else {
            return;
        }
        event.consume();
    }

    /** Clears the filter or, without one, goes back to the editor. */
    private void escape() {
        if (filter.getText().isEmpty()) {
            workspace.active().ifPresent(workspace::activate);
        } else {
            filter.clear();
            list.requestFocus();
            list.reveal(list.getSelectionModel().getSelectedIndex());
        }
    }

    private int headingOf(ProblemRule rule) {
        return IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).rule().equals(rule))
                .findFirst()
                .orElse(0);
    }

    private void select(int index) {
        list.getSelectionModel().select(index);
        list.reveal(Math.min(index, rows.size() - 1));
    }

    private void change(UnaryOperator<ProblemChoices> change) {
        model.choices.set(change.apply(model.choices.get()));
    }
}
