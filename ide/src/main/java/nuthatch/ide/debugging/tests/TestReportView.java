package nuthatch.ide.debugging.tests;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import nuthatch.debugger.testing.TestResult;
import nuthatch.ide.debugging.tests.report.ReportLine;
import nuthatch.ide.debugging.tests.report.ReportLine.Kind;
import nuthatch.ide.debugging.tests.report.TestReport;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.RowList;
import org.jspecify.annotations.Nullable;

/** Says why a test has failed, above the difference or the output. */
final class TestReportView extends BorderPane {
    private final Label headline = Labels.styled("", "headline");
    private final ObservableList<ReportLine> lines = FXCollections.observableArrayList();
    private final RowList<ReportLine> list = new RowList<>("test-report", lines, TestReportView::render, new Region());
    private @Nullable TestRow shown;

    /** A line that speaks of a file leads there. */
    TestReportView(ObjIntConsumer<Path> goTo) {
        headline.setId("test-headline");
        headline.setWrapText(true);
        list.setAccessibleText("Report of the test");
        list.onChoose(line -> {
            if (line.file() != null) {
                goTo.accept(line.file(), line.line());
            }
        });
        setTop(headline);
        setCenter(list);
        setMinSize(0, 0);
    }

    void show(@Nullable TestRow row) {
        if (Objects.equals(row, shown)) {
            return;
        }
        shown = row;
        TestResult result = row == null ? null : row.result();
        List<ReportLine> report = result == null ? List.of() : TestReport.of(result);
        headline.setText(row == null ? "" : headlineOf(row, report));
        list.getSelectionModel().clearSelection();
        lines.setAll(report.stream().filter(line -> line.kind() != Kind.MESSAGE).toList());
        list.scrollTo(0);
    }

    private static String headlineOf(TestRow row, List<ReportLine> report) {
        return switch (row.state()) {
            case NOT_RUN -> "Not run yet. In the list, Space runs it and Shift+Enter debugs it.";
            case WAITING -> "Waiting for its turn.";
            case RUNNING -> "Running.";
            case PASSED -> "Passed" + TestReport.caveat(Objects.requireNonNull(row.result())) + ".";
            case FAILED ->
                report.stream()
                        .filter(line -> line.kind() == Kind.MESSAGE)
                        .map(ReportLine::text)
                        .collect(Collectors.joining("\n"));
        };
    }

    private static Node render(ReportLine line) {
        Node row = RowList.row(Labels.styled(line.text(), "line"));
        row.getStyleClass().add("report-" + line.kind().name().toLowerCase(Locale.ROOT));
        return row;
    }
}
