package nuthatch.ide.console;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import nuthatch.icons.Icon;
import nuthatch.ide.action.Action;
import nuthatch.ide.layout.Labels;
import nuthatch.ide.layout.Panel;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.ReadOnlyStyledDocumentBuilder;
import org.fxmisc.richtext.model.StyledSegment;
import org.fxmisc.richtext.util.UndoUtils;

/** Shows a console, and follows its end unless the user has scrolled away from it. */
public final class ConsolePane {
    private final CodeArea area = new CodeArea();
    private final VirtualizedScrollPane<CodeArea> scroller = new VirtualizedScrollPane<>(area);
    private final Node placeholder = Labels.placeholder(Icon.CONSOLE, "What a script prints appears here.");
    private final Console console;
    private boolean following = true;

    public ConsolePane(Console console) {
        this.console = console;
        area.setId("console");
        area.setAccessibleText("Console");
        area.setEditable(false);
        // It would keep the Tab key, and the focus with it.
        area.setFocusTraversable(false);
        area.setUndoManager(UndoUtils.noOpUndoManager());
        placeholder.setMouseTransparent(true);
        console.onUpdate(this::apply);
        // Only the user's own gestures change this: new lines move the end away too.
        for (EventType<? extends InputEvent> gesture : List.of(
                ScrollEvent.SCROLL, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED, KeyEvent.KEY_PRESSED)) {
            scroller.addEventFilter(gesture, event -> Platform.runLater(() -> following = showsEnd()));
        }
    }

    public Panel panel() {
        var clear = new Action("Clear Console", console::clear).icon(Icon.CLEAR);
        return new Panel("Console", new StackPane(scroller, placeholder), List.of(clear));
    }

    private void apply(Console.Update update) {
        var tail = new ReadOnlyStyledDocumentBuilder<>(area.getSegOps(), area.getInitialParagraphStyle());
        update.tail().forEach(line -> tail.addParagraph(segments(line)));
        // Through the content, which leaves the user's selection alone.
        int lastLine = area.getAbsolutePosition(area.getParagraphs().size() - 1, 0);
        area.getContent().replace(lastLine, area.getLength(), tail.build());
        if (update.dropped() > 0) {
            area.getContent().replace(0, area.getAbsolutePosition(update.dropped(), 0), area.subDocument(0, 0));
        }
        placeholder.setVisible(area.getLength() == 0);
        following |= area.getLength() == 0;
        if (following) {
            area.showParagraphAtBottom(area.getParagraphs().size() - 1);
        }
    }

    private boolean showsEnd() {
        scroller.layout();
        var flow = (VirtualFlow<?, ?>) area.lookup(".virtual-flow");
        return flow.getLastVisibleIndex() >= area.getParagraphs().size() - 1;
    }

    private static List<StyledSegment<String, Collection<String>>> segments(ConsoleLine line) {
        List<ConsoleLine.Run> runs =
                line.runs().isEmpty() ? List.of(new ConsoleLine.Run(Channel.OUTPUT, "")) : line.runs();
        return runs.stream()
                .map(run -> new StyledSegment<String, Collection<String>>(
                        run.text(), List.of("channel-" + run.channel().name().toLowerCase(Locale.ROOT))))
                .toList();
    }
}
