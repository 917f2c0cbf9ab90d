package nuthatch.ide.debugging.measure;

import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableCell;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import nuthatch.debugger.measure.Coverage;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import org.jspecify.annotations.Nullable;

/** The share of each file that has run. A row goes to the file's first line that has not. */
final class CoveragePane extends StackPane {
    private final FigureTable<Coverage.File> table;
    private final Label summary = Labels.styled("", "caption");
    private final Node content;
    private final Node placeholder;

    CoveragePane(MeasurementResults<Coverage> results, Action run) {
        placeholder = Labels.placeholder(
                Icon.COVERAGE, "Shows which lines of each file a run reaches, and which it misses.", run);
        table = new FigureTable<>("covered-files", file -> results.goTo(file.source(), firstGap(file)));
        table.setAccessibleText("Coverage of files");
        table.addText("File", 400, file -> file.source().name()).getStyleClass().add("path-column");
        table.addFigure(
                "Lines",
                80,
                file -> file.lines().size(),
                file -> NumberFormats.count(file.lines().size()));
        table.addFigure("Run", 80, Coverage.File::linesRun, file -> NumberFormats.count(file.linesRun()));
        table.addFigure("Missed", 80, CoveragePane::missed, file -> NumberFormats.count(missed(file)));
        table.addFigure("Covered", 170, CoveragePane::share, file -> NumberFormats.percent(share(file)))
                .setCellFactory(column -> new ShareCell());
        var footer = new HBox(summary);
        footer.getStyleClass().add("footer");
        content = new BorderPane(table, null, null, footer, null);
        results.latest().subscribe(this::show);
    }

    private void show(@Nullable Coverage coverage) {
        List<Coverage.File> files = coverage == null ? List.of() : coverage.files();
        getChildren().setAll(files.isEmpty() ? placeholder : content);
        table.show(files);
        int lines = files.stream().mapToInt(file -> file.lines().size()).sum();
        int run = files.stream().mapToInt(Coverage.File::linesRun).sum();
        summary.setText(NumberFormats.percent(share(run, lines)) + " of " + Phrases.count(lines, "line")
                + " ran, in the " + Phrases.count(files.size(), "file") + " loaded");
    }

    private static int missed(Coverage.File file) {
        return file.lines().size() - file.linesRun();
    }

    private static double share(Coverage.File file) {
        return share(file.linesRun(), file.lines().size());
    }

    private static double share(int run, int lines) {
        return lines == 0 ? 1 : (double) run / lines;
    }

    private static int firstGap(Coverage.File file) {
        return file.lines().entrySet().stream()
                .filter(line -> !line.getValue().whole())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(1);
    }

    private static final class ShareCell extends TableCell<Coverage.File, Coverage.File> {
        private final ProgressBar bar = new ProgressBar();

        ShareCell() {
            getStyleClass().add("share");
        }

        @Override
        protected void updateItem(Coverage.@Nullable File file, boolean empty) {
            super.updateItem(file, empty);
            setText(file == null ? null : NumberFormats.percent(share(file)));
            setGraphic(file == null ? null : bar);
            bar.setProgress(file == null ? 0 : share(file));
        }
    }
}
