package nuthatch.ide.debugging.writes;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import nuthatch.debugger.session.WriteList;
import nuthatch.debugger.session.WriteList.Entry;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.variables.ValueLabels;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Tooltips;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.ListRows;
import nuthatch.ide.shell.layout.RowList;
import nuthatch.ide.shell.layout.Stylesheets;
import org.jspecify.annotations.Nullable;

/** Lists the {@link Writes} of a variable beside their plot. Choosing one goes there. */
final class WritesPane {
    private static final double DIGIT_WIDTH = 7.5;
    private static final double GAP = 8;
    private static final double FADED = 0.4;
    private static final double LIST_WIDTH = 440;

    private final DebugModel debugger;
    private final Writes writes;
    private final ObservableList<Entry> entries = FXCollections.observableArrayList();
    private final RowList<Entry> list;
    private final WritesPlot plot;
    private final HBox summary = new HBox();
    private final VBox view;

    /** The write whose neighbours the user has asked for. It stays selected until the run goes elsewhere. Otherwise 0. */
    private long centre;

    WritesPane(DebugModel debugger, Writes writes) {
        this.debugger = debugger;
        this.writes = writes;
        list = new RowList<>(
                "writes",
                entries,
                this::render,
                Labels.placeholder(
                        Icon.PLOT, "Choose List All Writes on a variable to see every value that it has had."));
        list.setAccessibleText("Writes");
        list.setPrefWidth(LIST_WIDTH);
        list.onChoose(writes::goTo);
        list.setMenu(write -> isThinned() ? List.of(goTo(write), listAround()) : List.of(goTo(write)));
        plot = new WritesPlot(index -> ListRows.select(list, index), writes::goTo);
        list.getSelectionModel().selectedIndexProperty().subscribe(index -> plot.select(index.intValue()));

        var both = new HBox(list, plot);
        writes.sought.subscribe(name -> both.setOpacity(name == null ? 1 : FADED));
        both.setMinHeight(0);
        HBox.setHgrow(list, Priority.SOMETIMES);
        HBox.setHgrow(plot, Priority.ALWAYS);
        VBox.setVgrow(both, Priority.ALWAYS);
        summary.setId("writes-summary");
        summary.managedProperty().bind(Bindings.isNotEmpty(summary.getChildren()));
        view = new VBox(summary, both);
        view.setMinHeight(0);
        view.getStylesheets().addAll(ValueLabels.STYLESHEET, Stylesheets.of(WritesPane.class, "writes.css"));

        writes.list.subscribe(this::show);
        writes.place.subscribe(this::showPlace);
        writes.sought.subscribe(name -> summarize());
        debugger.files().onChange(list::refresh);
    }

    Node view() {
        return view;
    }

    private void show(@Nullable WriteList found) {
        list.getSelectionModel().clearSelection();
        entries.setAll(found == null ? List.of() : found.entries());
        plot.show(List.copyOf(entries));
        centre = indexOf(centre) < 0 || isThinned() ? 0 : centre;
        select(centre);
        summarize();
    }

    private void select(long number) {
        view.applyCss();
        view.layout();
        int index = Math.max(0, indexOf(number));
        ListRows.select(list, index);
        list.reveal(index);
    }

    private void showPlace(WriteList.Place before, WriteList.Place now) {
        plot.markCurrent(indexOf(now.passed()));
        list.refresh();
        summarize();
        boolean isFirstNews = before.passed() == 0;
        if (now.passed() > 0 && now.passed() != before.passed() && !(isFirstNews && centre > 0)) {
            centre = 0;
            select(now.passed());
        }
    }

    private int indexOf(long number) {
        return IntStream.range(0, entries.size())
                .filter(index -> entries.get(index).number() == number)
                .findFirst()
                .orElse(-1);
    }

    private boolean isThinned() {
        WriteList shown = writes.list.get();
        return shown != null && shown.thinned();
    }

    private void summarize() {
        WriteList shown = writes.list.get();
        String sought = writes.sought.get();
        List<Node> parts = new ArrayList<>();
        if (sought != null) {
            parts.add(Labels.styled(sought, "name"));
            parts.add(Labels.styled("Replaying the past…", "remark"));
        } else if (shown != null) {
            parts.add(Labels.styled(shown.name(), "name"));
            parts.add(Labels.styled(extentOf(shown), "remark"));
            if (shown.thinned()) {
                parts.add(button(listAround()));
            } else if (shown.entries().size() < shown.total()) {
                parts.add(button(listAll("Whole Run")));
            }
            if (writes.place.get().outdated()) {
                parts.add(Labels.styled("The run has moved on since.", "outdated"));
                parts.add(button(listAll("Refresh")));
            }
        }
        summary.getChildren().setAll(parts);
    }

    private static String extentOf(WriteList shown) {
        List<Entry> listed = shown.entries();
        if (shown.thinned()) {
            return String.format(
                    Locale.ROOT, "%,d writes, thinned to %,d: the peaks and the latest", shown.total(), listed.size());
        } else if (!listed.isEmpty() && listed.size() < shown.total()) {
            return String.format(
                    Locale.ROOT,
                    "Writes %,d to %,d of %,d",
                    listed.get(0).number(),
                    listed.get(listed.size() - 1).number(),
                    shown.total());
        }
        return shown.total() == 1 ? "1 write" : String.format(Locale.ROOT, "%,d writes", shown.total());
    }

    private static Button button(Action action) {
        Button button = action.button();
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    private Action goTo(Entry write) {
        return new Action("Go to This Write", () -> writes.goTo(write)).shortcutOfControls("Enter");
    }

    private Action listAround() {
        return new Action(
                "List All Near Selection",
                () -> list.selected().ifPresent(write -> {
                    centre = write.number();
                    writes.listAround(write);
                }));
    }

    private Action listAll(String title) {
        return new Action(title, () -> writes.listAgain(WriteList.Range.ALL));
    }

    private Node render(Entry write) {
        long passed = writes.place.get().passed();
        Label here = Labels.whole("", "here");
        Label number = Labels.whole(String.valueOf(write.number()), "number");
        number.setPrefWidth(GAP
                + DIGIT_WIDTH
                        * String.valueOf(entries.get(entries.size() - 1).number())
                                .length());
        Label value = Labels.styled(write.value(), "value");
        value.getStyleClass().add("type-" + write.type());
        Tooltips.add(value, write::value);
        HBox row = RowList.row(here, number, value, Labels.spring(), Labels.whole(authorOf(write), "remark"));
        if (write.number() == passed) {
            here.setGraphic(Icon.CURRENT_LINE.node());
            row.getStyleClass().add("current");
        } else if (write.number() > passed) {
            row.getStyleClass().add("ahead");
        }
        return row;
    }

    private String authorOf(Entry write) {
        return switch (write.author()) {
            case SCRIPT ->
                write.function() + "  "
                        + debugger.files().describe(Objects.requireNonNull(write.source()), write.line());
            case DEBUGGER -> "changed in the debugger";
            case HOST -> "by native code";
            case UNKNOWN -> "before the recorded past";
        };
    }
}
