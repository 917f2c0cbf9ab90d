package nuthatch.ide.lab.code;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.HostBreakpoints;
import nuthatch.ide.lab.model.Playback;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Position;

/** Marks host code with its breakpoints, with where the run is, and with its mistakes. */
final class HostMarks implements EditorFeature, Hover.Provider {
    private static final int NO_LINE = -1;

    private final Playback playback;
    private final HostBreakpoints breakpoints;

    HostMarks(Playback playback, HostBreakpoints breakpoints) {
        this.playback = playback;
        this.breakpoints = breakpoints;
    }

    @Override
    public Subscription install(Editor editor) {
        Document document = editor.document();
        editor.gutter().add(line -> lanes(document, line));
        editor.gutter().onClick(line -> breakpoints.toggle(document, line));
        editor.styling()
                .addLineClass(
                        "breakpoint-line", line -> breakpoints.linesIn(document).contains(line));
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
                playback.problem().subscribe((before, now) -> redraw.run()),
                playback.picture().subscribe((before, now) -> redraw.run()));
    }

    @Override
    public CompletableFuture<Optional<Node>> describe(Document document, Position position) {
        Node[] views = remarksOn(position.line()).map(HostDiagnostic::view).toArray(Node[]::new);
        var card = Views.styled(new VBox(views), "reference");
        card.getStylesheets().add(LabNodes.STYLESHEET);
        return completedFuture(views.length == 0 ? Optional.empty() : Optional.of(card));
    }

    private Node lanes(Document document, int line) {
        boolean set = breakpoints.linesIn(document).contains(line);
        var first = new StackPane(
                set ? Views.styled(Icon.BREAKPOINT.node(), "breakpoint") : Views.styled(new Region(), "no-breakpoint"));
        if (line == nextLine()) {
            first.getChildren().add(named(Icon.CURRENT_LINE, "This line runs next"));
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
        Picture picture = playback.picture().getValue();
        return picture == null || picture.moment().isInScript() || picture.moment() == Picture.Moment.END
                ? NO_LINE
                : picture.place().line() - 1;
    }

    private boolean isWaitingAt(int line) {
        Picture picture = playback.picture().getValue();
        return picture != null
                && picture.moment() != Picture.Moment.END
                && picture.calls().stream().anyMatch(call -> call.owner() == CodeOwner.HOST && call.line() == line + 1);
    }

    private Stream<HostDiagnostic> remarksOn(int line) {
        return HostDiagnostic.about(playback).stream().filter(remark -> remark.line() == line);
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
        return new Styling.Span(start, end, remark.fatal() ? "problem-error" : "problem-warning");
    }
}
