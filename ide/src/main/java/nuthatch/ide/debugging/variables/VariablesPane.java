package nuthatch.ide.debugging.variables;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.ValueLiteral;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.debugging.session.Answer;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.RowList;

/** The watches and the scopes of the selected frame, and what can be done to a variable. */
public final class VariablesPane {
    private static final int LONG_LIST = 20;

    private final DebugModel debugger;
    private final Watches watches;
    private final Breakpoints breakpoints;
    private final VariableTree tree;
    private final RowList<Row> list;
    private final InPlaceField field;
    private final List<Function<DebugVariable, Action>> extras = new ArrayList<>();

    public VariablesPane(DebugModel debugger, Watches watches, Breakpoints breakpoints) {
        this.debugger = debugger;
        this.watches = watches;
        this.breakpoints = breakpoints;
        tree = VariableTree.ofFocus(debugger, watches);
        list = VariableList.of(
                "variables",
                tree,
                Labels.placeholder(
                        Icon.PAUSE, "Locals, free variables and watches appear here when the script pauses."),
                this::buttonsFor);
        list.setAccessibleText("Variables");
        list.setMenu(this::actionsFor);
        field = new InPlaceField(list);
        list.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY) {
                list.selected().ifPresent(this::edit);
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> list.selected().ifPresent(row -> press(event, row)));
        debugger.focus().map(FrameFocus::stop).subscribe((before, now) -> field.close());
    }

    /** Gives every variable, slot, element and field a button and a menu item. Its key may be a letter. */
    public void addToMenu(Function<DebugVariable, Action> action) {
        extras.add(action);
    }

    public Panel panel(Action... tools) {
        var view = new StackPane(list, field.view());
        view.getStylesheets().add(ValueLabels.STYLESHEET);
        view.setMinSize(0, 0);
        return new Panel("Variables", view, List.of(tools));
    }

    public void addWatch(String suggestion) {
        field.open(-1, "Expression to watch", suggestion, expression -> {
            watches.add(expression);
            list.scrollTo(0);
            return completedFuture("");
        });
    }

    private void press(KeyEvent event, Row row) {
        if (event.getCode() == KeyCode.F2) {
            edit(row);
        } else if ((event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE)
                && row.kind() == Row.Kind.WATCH) {
            watches.replace(row.name(), "");
        } else if (event.getCode() == KeyCode.C && event.isShortcutDown() && row.variable() != null) {
            copy(row.text());
        } else if (event.getCode() == KeyCode.F && !event.isShortcutDown() && canFilter(row)) {
            // The field must not get the letter that is being typed.
            Platform.runLater(() -> filter(row));
        } else {
            extrasFor(row).stream()
                    .filter(extra -> !event.isShortcutDown()
                            && extra.keys().equals(event.getCode().getName()))
                    .forEach(Action::run);
            return;
        }
        event.consume();
    }

    private List<Action> actionsFor(Row row) {
        List<Action> actions = new ArrayList<>();
        DebugVariable variable = row.variable();
        if (row.kind() == Row.Kind.WATCH) {
            actions.add(
                    new Action("Edit Watch", () -> edit(row)).icon(Icon.EDIT).shortcutOfControls("F2"));
            actions.add(new Action("Remove Watch", () -> watches.replace(row.name(), ""))
                    .icon(Icon.CLOSE)
                    .shortcutOfControls("Delete"));
        } else if (variable != null && variable.editable()) {
            actions.add(new Action("Set Value", () -> edit(row)).icon(Icon.EDIT).shortcutOfControls("F2"));
        }
        if (variable != null && variable.watchable()) {
            actions.add(new Action("Stop When Written", () -> stopWhenWritten(variable))
                    .icon(Icon.BREAKPOINT_DATA)
                    .enabledWhen(debugger.has(Capability.DATA_BREAKPOINTS)));
            actions.addAll(extrasFor(row));
        }
        if (variable != null) {
            actions.add(new Action("Copy Value", () -> copy(row.text())).shortcutOfControls("Shortcut+C"));
            actions.add(new Action("Copy as Literal", () -> copyAsLiteral(row, variable)));
        }
        if (canFilter(row)) {
            actions.add(filterAction(row));
        }
        if (row.kind() == Row.Kind.SECTION
                || (variable != null
                        && (variable.children() > 0 || variable.type().equals("integer")))) {
            Stream.of(IntegerFormat.values())
                    .filter(format -> format != row.format())
                    .forEach(format -> actions.add(new Action(format.command, () -> tree.setFormat(row, format))));
        }
        actions.add(new Action("Add Watch…", () -> addWatch("")).icon(Icon.ADD));
        return actions;
    }

    private List<Action> buttonsFor(Row row) {
        DebugVariable variable = row.variable();
        boolean isLong = variable != null && variable.children() > LONG_LIST;
        return isLong
                ? Stream.concat(Stream.of(filterAction(row)), extrasFor(row).stream())
                        .toList()
                : extrasFor(row);
    }

    /** The watches are no list of the session's. */
    private static boolean canFilter(Row row) {
        return row.fold() != Row.Fold.NONE && row.showsName() && !row.path().equals(RowFetcher.WATCHES);
    }

    private Action filterAction(Row row) {
        return new Action("Filter…", () -> filter(row)).icon(Icon.SEARCH).shortcutOfControls("F");
    }

    private void filter(Row row) {
        field.open(list.getItems().indexOf(row), "Text to find; empty shows all", tree.filterOf(row), text -> {
            tree.setFilter(row, text.strip());
            return completedFuture("");
        });
    }

    private void copyAsLiteral(Row row, DebugVariable variable) {
        debugger.look(
                (session, focus) -> Answer.to(ValueLiteral.of(session, variable)),
                answer -> answer.given()
                        .ifPresentOrElse(
                                VariablesPane::copy, () -> tree.explain(row, "Not copied: " + answer.refusal())));
    }

    private List<Action> extrasFor(Row row) {
        DebugVariable variable = row.variable();
        return variable == null || !variable.watchable() ? List.of() : extrasFor(variable);
    }

    public List<Action> extrasFor(DebugVariable variable) {
        return extras.stream().map(extra -> extra.apply(variable)).toList();
    }

    private void edit(Row row) {
        int index = list.getItems().indexOf(row);
        if (row.kind() == Row.Kind.WATCH) {
            field.open(index, "Expression to watch", row.name(), expression -> {
                watches.replace(row.name(), expression);
                return completedFuture("");
            });
        } else if (row.isEditable()) {
            DebugVariable variable = requireNonNull(row.variable());
            // The field starts empty for an object, whose preview is not an expression that gives it.
            String initial = variable.identity() == 0 ? variable.value() : "";
            field.open(
                    index,
                    "New value of " + row.name(),
                    initial,
                    expression -> expression.isBlank() || expression.equals(initial)
                            ? completedFuture("")
                            : debugger.change((session, frame) -> session.assign(variable.id(), expression, frame))
                                    .thenApply(Answer::refusal));
        }
    }

    private void stopWhenWritten(DebugVariable variable) {
        debugger.look(
                (session, focus) -> session.with(Capability.DATA_BREAKPOINTS, part -> part.watchable(variable.id())),
                watchable -> breakpoints.put(new StopPoint.OnWrite(watchable, BreakpointRule.ALWAYS)));
    }

    private static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
