package nuthatch.ide.lab.panes;

import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.recording.RecordedCall;
import nuthatch.debugger.lab.recording.RecordedLine;
import nuthatch.debugger.lab.recording.RecordingSummary;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.HostSource;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.OpenRecording;
import nuthatch.ide.lab.model.Subject;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.RowList;
import org.jspecify.annotations.Nullable;

/** Takes the lesson's place while a recording shows: what it holds, and the API calls that the marked line makes. */
final class RecordingPane {
    private static final double INDENT = 12;
    private static final int DEEPEST_INDENT = 6;

    private record Row(RecordedCall call, boolean isNext) {}

    private final LabModel model;
    private final VBox about = Views.styled(new VBox(), "lesson-body");
    private final Label heading = Labels.styled("", "panel-title");
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final RowList<Row> list =
            new RowList<>("lab-line-calls", rows, RecordingPane::render, Labels.styled("No calls", "remark"));
    final VBox view = new VBox(about);

    RecordingPane(LabModel model) {
        this.model = model;
        list.setAccessibleText("Calls of the marked line");
        list.onChoose(row -> model.playback.goTo(row.call().step()));
        Node calls = LabNodes.titled(list, heading);
        VBox.setVgrow(calls, Priority.ALWAYS);
        view.getChildren().add(calls);
        about.setMinHeight(VBox.USE_PREF_SIZE);
        model.playback.picture().subscribe(this::showCalls);
        model.subject().subscribe(subject -> describe());
        var recording = model.subject().map(subject -> recording());
        recording.flatMap(OpenRecording::summary).subscribe(summary -> describe());
        recording.flatMap(OpenRecording::problem).subscribe(problem -> describe());
    }

    private @Nullable OpenRecording recording() {
        return model.subject().getValue() instanceof Subject.Recorded recorded ? recorded.recording() : null;
    }

    private void describe() {
        OpenRecording recording = recording();
        if (recording == null) {
            return;
        }
        RecordingSummary summary = recording.summary().getValue();
        String problem = recording.problem().getValue();
        about.getChildren().setAll(Views.prose(String.valueOf(recording.file.getFileName()), "title"));
        if (summary != null) {
            int mistakes = summary.mistakes().size();
            about.getChildren()
                    .add(Views.prose(Phrases.count(summary.steps() - 1, "step") + ", in which the Lab has found "
                            + (mistakes == 0 ? "no mistakes" : Phrases.count(mistakes, "mistake")) + "."));
        } else if (problem.isEmpty()) {
            about.getChildren().add(Views.prose("Reading to the end. You can step meanwhile."));
        }
        if (!problem.isEmpty()) {
            about.getChildren().add(Views.note(Icon.WARNING, problem, "mistake"));
        }
    }

    private void showCalls(@Nullable Picture picture) {
        OpenRecording recording = recording();
        RecordedLine line = recording == null ? null : recording.line().getValue();
        if (picture == null || line == null) {
            heading.setText("Calls");
            rows.clear();
            return;
        }
        List<RecordedCall> calls = line.calls();
        heading.setText("Calls of " + HostSource.nameOf(picture.place()));
        rows.setAll(calls.stream()
                .map(call -> new Row(call, call.step() == picture.step()))
                .toList());
        IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).isNext())
                .findFirst()
                .ifPresentOrElse(
                        index -> {
                            list.getSelectionModel().select(index);
                            list.reveal(index);
                        },
                        list.getSelectionModel()::clearSelection);
    }

    private static Node render(Row row) {
        RecordedCall call = row.call();
        var lane = Views.styled(new StackPane(), "remark-lane");
        if (row.isNext()) {
            lane.getChildren().add(Icon.CURRENT_LINE.node(14));
        }
        Label text = Labels.styled(call.text().replace("`", ""), "call-name");
        text.setTooltip(new Tooltip(String.join(
                "\n", text.getText(), call.sentence().replace("`", ""), HostSource.nameOf(call.writtenAt()))));
        HBox.setMargin(text, new Insets(0, 0, 0, INDENT * Math.min(call.depth(), DEEPEST_INDENT)));
        return RowList.row(lane, text);
    }
}
