package nuthatch.ide.debugging.tests;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.collections.ObservableList;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import nuthatch.debugger.testing.Printable;
import nuthatch.debugger.testing.ScriptTest;
import nuthatch.debugger.testing.TestFailure;
import nuthatch.debugger.testing.TestResult;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.tests.report.TestReport;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.ListRows;
import nuthatch.ide.shell.layout.RowCell;
import nuthatch.ide.shell.layout.Stylesheets;
import nuthatch.vm.analysis.text.Position;

/** The list of tests, and beside it the report of the one that is selected. */
final class TestsPane extends SplitPane {
    private static final double SHARE_OF_LIST = 0.38;

    private final FolderTests tests;
    private final Workspace workspace;
    private final Consumer<ScriptTest> debug;
    private final ListView<TestRow> list = new ListView<>();
    private final TestReportView report;
    private boolean replacing;

    TestsPane(FolderTests tests, Workspace workspace, Consumer<ScriptTest> debug) {
        this.tests = tests;
        this.workspace = workspace;
        this.debug = debug;
        report = new TestReportView((file, line) -> workspace.show(at(file, line)));
        list.setId("tests");
        list.setAccessibleText("Tests");
        list.setCellFactory(view -> new Cell());
        list.setPlaceholder(Labels.placeholder(Icon.CHECK, "The tests of the folder. " + ScriptTest.CONVENTIONS));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        list.setOnContextMenuRequested(request -> selected().ifPresent(row -> Actions.showMenu(menuOf(row), request)));
        list.getSelectionModel().selectedItemProperty().subscribe(row -> showReport());

        Label summary = Labels.styled("", "caption");
        summary.setId("test-summary");
        summary.textProperty().bind(tests.summary());
        var footer = new HBox(summary);
        footer.getStyleClass().add("footer");
        getItems().setAll(new BorderPane(list, null, null, footer, null), report);
        setDividerPositions(SHARE_OF_LIST);
        getStyleClass().add("tests");
        getStylesheets().add(Stylesheets.of(TestsPane.class, "tests.css"));

        tests.rows().subscribe(this::showRows);
        tests.onEnd(this::selectFirstFailure);
        showRows();
    }

    Optional<TestRow> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    /** The selection stays with its test. */
    private void showRows() {
        Optional<ScriptTest> before = selected().map(TestRow::test);
        replacing = true;
        replace(list.getItems(), tests.rows());
        list.getSelectionModel().select(Math.max(0, indexOf(row -> before.equals(Optional.of(row.test())))));
        replacing = false;
        showReport();
    }

    /** Rows that are the same stay, or they would flicker during a run, and a click on one could be lost. */
    private static void replace(ObservableList<TestRow> shown, List<TestRow> rows) {
        if (!shown.stream()
                .map(TestRow::test)
                .toList()
                .equals(rows.stream().map(TestRow::test).toList())) {
            shown.setAll(rows);
        }
        for (int index = 0; index < rows.size(); index++) {
            if (!shown.get(index).equals(rows.get(index))) {
                shown.set(index, rows.get(index));
            }
        }
    }

    private void showReport() {
        if (!replacing) {
            report.show(selected().orElse(null));
        }
    }

    private void selectFirstFailure(List<ScriptTest> ran) {
        Set<ScriptTest> among = Set.copyOf(ran);
        int failure = indexOf(row -> row.hasFailed() && among.contains(row.test()));
        boolean isAtOne = selected()
                .filter(row -> row.hasFailed() && among.contains(row.test()))
                .isPresent();
        if (!list.getItems().isEmpty()) {
            ListRows.select(
                    list, failure < 0 || isAtOne ? list.getSelectionModel().getSelectedIndex() : failure);
        }
    }

    private int indexOf(Predicate<TestRow> wanted) {
        return IntStream.range(0, list.getItems().size())
                .filter(index -> wanted.test(list.getItems().get(index)))
                .findFirst()
                .orElse(-1);
    }

    private void press(KeyEvent event) {
        TestRow row = selected().orElse(null);
        if (row == null) {
            return;
        } else if (event.getCode() == KeyCode.SPACE) {
            tests.runOne(row.test());
        } else if (event.getCode() == KeyCode.ENTER && event.isShiftDown()) {
            debug.accept(row.test());
        } else if (event.getCode() == KeyCode.ENTER) {
            workspace.show(placeOf(row));
        } else {
            return;
        }
        event.consume();
    }

    private List<Action> menuOf(TestRow row) {
        Optional<Path> expected = row.test().expectedFile();
        Optional<TestResult> result = Optional.ofNullable(row.result());
        List<Action> menu = new ArrayList<>(List.of(
                running(row),
                debugging(row),
                new Action("Go to Source", () -> workspace.show(placeOf(row))).shortcutOfControls("Enter")));
        expected.ifPresent(file -> menu.add(new Action("Open Expected File", () -> workspace.open(file))));
        result.ifPresent(ended -> menu.add(new Action(
                "Copy Report",
                () -> Clipboard.getSystemClipboard()
                        .setContent(Map.of(DataFormat.PLAIN_TEXT, TestReport.asText(ended))))));
        return menu;
    }

    private Action running(TestRow row) {
        return new Action("Run Test", () -> tests.runOne(row.test()))
                .icon(Icon.RUN)
                .shortcutOfControls("Space");
    }

    private Action debugging(TestRow row) {
        return new Action("Debug Test", () -> debug.accept(row.test()))
                .icon(Icon.DEBUG)
                .shortcutOfControls("Shift+Enter");
    }

    /** Where it has failed, or else its start. */
    private static Location placeOf(TestRow row) {
        return Optional.ofNullable(row.result())
                .map(TestResult::failure)
                .map(TestFailure::place)
                .map(place -> at(place.file(), place.line()))
                .orElseGet(() -> at(row.test().file(), 1));
    }

    private static Location at(Path file, int line) {
        return new Location(new Origin.OnDisk(file), new Position(line - 1, 0));
    }

    private final class Cell extends RowCell<TestRow> {
        Cell() {
            setOnMouseClicked(click -> {
                if (!isEmpty() && click.getClickCount() == 2) {
                    workspace.show(placeOf(getItem()));
                }
            });
        }

        @Override
        protected Node render(TestRow row) {
            Path script = row.test().script();
            String state = row.state().name().toLowerCase(Locale.ROOT);
            String name = Printable.line(String.valueOf(script.getFileName()));
            var mark = new StackPane(iconOf(row.state()).node(14));
            mark.getStyleClass().addAll("mark", state.replace('_', '-'));
            Label folder =
                    Labels.styled(Printable.line(script.resolveSibling("").toString()), "remark");
            folder.setMinWidth(0);
            folder.setPrefWidth(0);
            folder.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(folder, Priority.ALWAYS);
            var line = new HBox(mark, Labels.styled(name, "title"), folder);
            TestResult result = row.result();
            if (result != null) {
                line.getChildren().add(Labels.whole(TestReport.seconds(result.time()) + " s", "remark"));
            }
            for (Action action : List.of(running(row), debugging(row))) {
                Button button = action.toolButton();
                button.setOnMouseClicked(Event::consume);
                line.getChildren().add(button);
            }
            line.getStyleClass().addAll("test", state.replace('_', '-'));
            setAccessibleText(name + ", " + state.replace('_', ' '));
            return line;
        }

        private static Icon iconOf(TestRow.State state) {
            return switch (state) {
                case NOT_RUN, WAITING -> Icon.TEST_NOT_RUN;
                case RUNNING -> Icon.REFRESH;
                case PASSED -> Icon.CHECK;
                case FAILED -> Icon.TEST_FAILED;
            };
        }
    }
}
