package nuthatch.ide.lab.code;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.StackView;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.HostBreakpoints;
import nuthatch.ide.lab.model.HostSource;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.Subject;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Position;

/** Marks host code with its breakpoints, with where the run is, and with its mistakes. */
final class HostMarks implements EditorFeature, Hover.Provider {
    private static final int NO_LINE = -1;

    private final HostSource source;
    private final LabModel model;
    private final ObservableValue<List<HostDiagnostic>> remarks;
    private final HostBreakpoints breakpoints;

    HostMarks(
            HostSource source,
            LabModel model,
            ObservableValue<List<HostDiagnostic>> remarks,
            HostBreakpoints breakpoints) {
        this.source = source;
        this.model = model;
        this.remarks = remarks;
        this.breakpoints = breakpoints;
    }

    @Override
    public Subscription install(Editor editor) {
        Document document = editor.document();
        editor.gutter().add(this::lanes);
        editor.gutter().onClick(line -> breakpoints.toggle(source, line));
        editor.styling().addLineClass("breakpoint-line", line -> breakpoints.isSet(source, line));
        editor.styling().addLineClass("next-line", line -> line == nextLine());
        editor.styling().addLineClass("waiting-line", line -> line != nextLine() && isWaitingAt(line));
        editor.styling()
                .add(line -> remarksOn(line)
                        .map(remark -> underline(document, remark))
                        .toList());
        Runnable redraw = () -> {
            editor.gutter().refresh();
            editor.styling().refresh();
        };
        return Subscription.combine(
                breakpoints.onToggle(redraw),
                remarks.subscribe((before, now) -> redraw.run()),
                model.playback.picture().subscribe((before, now) -> redraw.run()));
    }

    @Override
    public CompletableFuture<Optional<Node>> describe(Document document, Position position) {
        Node[] views = remarksOn(position.line()).map(HostDiagnostic::view).toArray(Node[]::new);
        var card = Views.styled(new VBox(views), "reference");
        card.getStylesheets().addAll(StackView.STYLESHEET, LabNodes.STYLESHEET);
        return completedFuture(views.length == 0 ? Optional.empty() : Optional.of(card));
    }

    private Node lanes(int line) {
        boolean set = breakpoints.isSet(source, line);
        var first = new StackPane(
                set ? Views.styled(Icon.BREAKPOINT.node(), "breakpoint") : Views.styled(new Region(), "no-breakpoint"));
        if (line == nextLine()) {
            first.getChildren()
                    .add(named(Icon.CURRENT_LINE, onPath() ? "The path has come to this line" : "This line runs next"));
        } else if (isWaitingAt(line)) {
            first.getChildren().add(named(Icon.CALLING_LINE, "This call is in progress"));
        }
        var second = Views.styled(new StackPane(), "remark-lane");
        remarksOn(line).findFirst().ifPresent(remark -> second.getChildren().add(named(remark.icon(), remark.title())));
        return new HBox(first, second);
    }

    private static Node named(Icon icon, String meaning) {
        Node node = icon.node();
        node.setAccessibleText(meaning);
        return node;
    }

    private int nextLine() {
        Picture picture = model.playback.picture().getValue();
        return picture == null
                        || picture.moment().isInScript()
                        || (picture.moment() == Picture.Moment.END && !onPath())
                        || !picture.place().file().equals(source.file())
                ? NO_LINE
                : picture.place().line() - 1;
    }

    private boolean onPath() {
        return model.subject().getValue() instanceof Subject.FindingPath;
    }

    private boolean isWaitingAt(int line) {
        Picture picture = model.playback.picture().getValue();
        return picture != null
                && picture.moment() != Picture.Moment.END
                && picture.calls().stream()
                        .anyMatch(call -> call.owner() != CodeOwner.SCRIPT
                                && call.source().equals(source.file())
                                && call.line() == line + 1);
    }

    private Stream<HostDiagnostic> remarksOn(int line) {
        return remarks.getValue().stream()
                .filter(remark -> remark.line() == line && remark.place().file().equals(source.file()));
    }

    /** The word at the remark's place, or the last character if the place is past the end. */
    private static Styling.Span underline(Document document, HostDiagnostic remark) {
        String content = document.line(remark.line()).content();
        int before = Math.min(remark.place().column(), content.codePointCount(0, content.length())) - 1;
        int start = content.offsetByCodePoints(0, Math.max(0, before));
        int end = start + 1;
        while (end < content.length() && Character.isJavaIdentifierPart(content.charAt(end))) {
            end++;
        }
        return new Styling.Span(
                start,
                end,
                switch (remark.weight()) {
                    case FATAL -> "problem-error";
                    case MISTAKE -> "problem-warning";
                    case HINT -> "problem-hint";
                });
    }
}
