package nuthatch.ide.debugging.console;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Timeline;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.ReadOnlyStyledDocumentBuilder;
import org.fxmisc.richtext.model.StyledDocument;
import org.fxmisc.richtext.model.StyledSegment;
import org.fxmisc.richtext.model.TwoDimensional.Bias;
import org.fxmisc.richtext.util.UndoUtils;
import org.jspecify.annotations.Nullable;

/**
 * Shows a console, and follows its end unless the user has scrolled away from it. A click on a {@code file:line} goes
 * there, and one elsewhere on a line to the moment it was printed. On a line of a tree, it opens or closes that.
 */
final class ConsoleArea {
    private static final PseudoClass AHEAD = PseudoClass.getPseudoClass("ahead");

    private final CodeArea area = new CodeArea();
    private final VirtualizedScrollPane<CodeArea> scroller = new VirtualizedScrollPane<>(area);

    private final Console console;
    private final LinkTargets places;
    private boolean following = true;
    private @Nullable Timeline past;

    ConsoleArea(Console console, LinkTargets places) {
        this.places = places;
        this.console = console;
        area.setId("console");
        area.setAccessibleText("Console");
        area.setEditable(false);
        // Tab skips the console, which would take that key for itself and so never give up the focus.
        area.setFocusTraversable(false);
        area.setUndoManager(UndoUtils.noOpUndoManager());

        flow().visibleCells().subscribe(() -> {
            if (past != null) {
                Platform.runLater(this::fade);
            }
        });
        area.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
                area.hit(event.getX(), event.getY()).getCharacterIndex().ifPresent(this::followLink);
            }
        });
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                followLink(area.getCaretPosition());
            }
        });
        // Only the user's own gestures can stop the following. New lines also move the end out of sight, but must not.
        for (EventType<? extends InputEvent> gesture : List.of(
                ScrollEvent.SCROLL, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED, KeyEvent.KEY_PRESSED)) {
            scroller.addEventFilter(gesture, event -> Platform.runLater(() -> following = showsEnd()));
        }
    }

    Node view() {
        return scroller;
    }

    /** Fades the lines that the script has yet to print, while it is paused in the past. */
    void showTime(@Nullable Timeline time) {
        past = time != null && time.inPast() ? time : null;
        fade();
    }

    private void fade() {
        List<ConsoleLine> lines = console.lines();
        int last = Math.min(flow().getLastVisibleIndex(), lines.size() - 1);
        for (int index = Math.max(0, flow().getFirstVisibleIndex()); index <= last; index++) {
            Moment printed = lines.get(index).moment();
            boolean faded = printed != null && past != null && past.isAhead(printed);
            flow().getCellIfVisible(index).ifPresent(cell -> cell.getNode().pseudoClassStateChanged(AHEAD, faded));
        }
    }

    /** RichTextFX has no getter for this, and no other way to the node of a line. */
    private VirtualFlow<?, ?> flow() {
        return (VirtualFlow<?, ?>) area.lookup(".virtual-flow");
    }

    boolean isEmpty() {
        return area.getLength() == 0;
    }

    void apply(Console.Update update) {
        // Editing the content, not the control, leaves the user's selection alone.
        int lastLine = area.getAbsolutePosition(area.getParagraphs().size() - 1, 0);
        area.getContent().replace(lastLine, area.getLength(), document(update.tail()));
        if (update.dropped() > 0) {
            dropLines(update.dropped());
        }

        // Whoever types at the prompt wants to see the answer.
        following |= area.getLength() == 0
                || update.tail().stream()
                        .flatMap(line -> line.runs().stream())
                        .anyMatch(run -> run.channel() == Channel.TYPED);
        if (following) {
            area.showParagraphAtBottom(area.getParagraphs().size() - 1);
        }
    }

    /** Shows as much of what has been opened as fits under the line that has the caret. */
    void apply(Console.Replacement change) {
        int chosen = Math.min(
                area.getCurrentParagraph(), change.from() + change.lines().size() - 1);
        int start = area.getAbsolutePosition(change.from(), 0);
        area.selectRange(0, 0);
        area.getContent().replace(start, area.getAbsolutePosition(change.to(), 0) - 1, document(change.lines()));
        area.moveTo(chosen, 0);
        area.showParagraphInViewport(chosen + Math.max(0, change.lines().size() - (change.to() - change.from())));
        scroller.layout();
        area.showParagraphInViewport(chosen);
        following = showsEnd();
    }

    private StyledDocument<Collection<String>, String, Collection<String>> document(List<ConsoleLine> lines) {
        var document = new ReadOnlyStyledDocumentBuilder<>(area.getSegOps(), area.getInitialParagraphStyle());
        lines.forEach(line -> document.addParagraph(segments(line)));
        return document.build();
    }

    /** RichTextFX redraws rows before it moves the selection, and throws if that no longer fits them. */
    private void dropLines(int count) {
        int length = area.getAbsolutePosition(count, 0);
        int anchor = Math.max(0, area.getAnchor() - length);
        int caret = Math.max(0, area.getCaretPosition() - length);
        area.deselect();
        area.getContent().replace(0, length, area.subDocument(0, 0));
        area.selectRange(anchor, caret);
    }

    private boolean showsEnd() {
        scroller.layout();
        return flow().getLastVisibleIndex() >= area.getParagraphs().size() - 1;
    }

    private void followLink(int offset) {
        var at = area.offsetToPosition(offset, Bias.Forward);
        ConsoleLink.in(area.getText(at.getMajor()), places.names()).stream()
                .filter(link -> link.start() <= at.getMinor() && at.getMinor() <= link.end())
                .findFirst()
                .ifPresentOrElse(
                        link -> places.show(link.file(), link.line(), link.column()),
                        () -> choose(console.lines().get(at.getMajor())));
    }

    private void choose(ConsoleLine line) {
        Optional.ofNullable(line.moment()).ifPresent(places::show);
        Optional.ofNullable(line.branch()).map(ConsoleLine.Branch::toggle).ifPresent(Runnable::run);
    }

    private List<StyledSegment<String, Collection<String>>> segments(ConsoleLine line) {
        List<ConsoleLine.Run> runs =
                line.runs().isEmpty() ? List.of(new ConsoleLine.Run(Channel.OUTPUT, "")) : line.runs();
        List<StyledSegment<String, Collection<String>>> segments = new ArrayList<>();
        for (ConsoleLine.Run run : runs) {
            String style = "channel-" + run.channel().name().toLowerCase(Locale.ROOT);
            int start = 0;
            for (ConsoleLink link : ConsoleLink.in(run.text(), places.names())) {
                if (start < link.start()) {
                    segments.add(new StyledSegment<>(run.text().substring(start, link.start()), List.of(style)));
                }
                segments.add(
                        new StyledSegment<>(run.text().substring(link.start(), link.end()), List.of(style, "link")));
                start = link.end();
            }
            if (start == 0 || start < run.text().length()) {
                segments.add(new StyledSegment<>(run.text().substring(start), List.of(style)));
            }
        }
        return segments;
    }
}
