package nuthatch.ide.debugging.measure;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import nuthatch.debugger.measure.Profile;
import nuthatch.debugger.measure.Profile.Totals;
import nuthatch.debugger.measure.ProfiledFunction;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import org.jspecify.annotations.Nullable;

/** The flame graph, beside the table of functions. */
final class ProfilePane extends StackPane {
    private static final double LEAST_TABLE_WIDTH = 390;
    private static final double WIDTH_FOR_PLACES = 500;

    private final MeasurementResults<Profile> results;
    private final FigureTable<Totals> table;
    private final BorderPane left = new BorderPane();
    private final SplitPane both;
    private final Node placeholder;

    ProfilePane(MeasurementResults<Profile> results, Action run) {
        this.results = results;
        placeholder =
                Labels.placeholder(Icon.PROFILE, "Shows where a script spends its time, by function and by line.", run);
        table = new FigureTable<>("functions", row -> goTo(row.function()));
        table.setAccessibleText("Functions");
        table.addText("Function", 130, row -> row.function().name()).setMinWidth(100);
        TableColumn<Totals, Totals> place =
                table.addText("Place", 130, row -> row.function().place().replaceFirst(".*/", ""));
        place.getStyleClass().add("place-column");
        place.visibleProperty().bind(table.widthProperty().greaterThan(WIDTH_FOR_PLACES));
        table.setMinWidth(LEAST_TABLE_WIDTH);
        table.addFigure("Calls", 84, Totals::calls, row -> NumberFormats.count(row.calls()));
        TableColumn<Totals, Totals> self =
                table.addFigure("Self", 88, Totals::self, row -> NumberFormats.time(row.self()));
        table.addFigure("Total", 88, Totals::total, row -> NumberFormats.time(row.total()));
        table.getSortOrder().add(self);
        table.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (left.getCenter() instanceof FlameGraph graph) {
                graph.outline(row == null ? null : row.function());
            }
        });
        both = new SplitPane(left, table);
        both.setDividerPositions(0.52);
        results.latest().subscribe(this::show);
    }

    private void show(@Nullable Profile profile) {
        getChildren().setAll(profile == null ? placeholder : both);
        table.show(profile == null ? List.of() : profile.functions());
        left.getChildren().clear();
        if (profile != null && profile.root().total() == 0) {
            left.setCenter(Labels.placeholder(Icon.PROFILE, "No code has run. The console says why."));
        } else if (profile != null) {
            var graph = new FlameGraph(profile.root(), this::goTo);
            Label caption = Labels.styled("", "caption");
            caption.textProperty().bind(graph.caption());
            var footer = new HBox(caption, Labels.spring(), Labels.whole("Double-click to zoom", "remark"));
            footer.getStyleClass().add("footer");
            left.setCenter(graph);
            left.setBottom(footer);
        }
    }

    private void goTo(ProfiledFunction function) {
        LoadedSource file = function.file();
        if (file != null) {
            results.goTo(file, function.line());
        }
    }
}
