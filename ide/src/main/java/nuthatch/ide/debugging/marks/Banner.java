package nuthatch.ide.debugging.marks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.event.Event;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import nuthatch.debugger.session.Stop;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;

/** Says, under the line, what was thrown or written, or why a breakpoint could not decide. */
final class Banner extends VBox {
    private static final int MOST_LINES = 4;
    private static final int MOST_CHARS = 400;
    private static final double BESIDE = 110;

    /** In a narrower editor, as one of two can be, the advice would have a line for each word. */
    private static final double NARROWEST_WITH_ADVICE = 440;

    Banner(Stop stop, boolean canGoOn, Region editor) {
        boolean thrown = stop.thrown() != null;
        Label title = Labels.whole(titleOf(stop.reason()), "banner-title");
        title.setGraphic((thrown
                        ? Icon.THROW
                        : stop.reason() == Stop.Reason.DATA_BREAKPOINT || stop.reason() == Stop.Reason.WRITE
                                ? Icon.BREAKPOINT_DATA
                                : Icon.WARNING)
                .node());
        Label text = Labels.styled(abridged(stop.description()), "banner-text");
        text.setWrapText(true);
        Label advice = Labels.styled("", "remark");
        advice.textProperty()
                .bind(Bindings.when(editor.widthProperty().lessThan(NARROWEST_WITH_ADVICE))
                        .then("")
                        .otherwise(canGoOn ? adviceFor(stop.reason()) : "This is how things stood at the throw."));
        advice.setWrapText(true);
        var card = new VBox(new HBox(title, advice), text);
        card.getStyleClass().addAll("banner", thrown ? "thrown" : "noted");
        card.setAccessibleText(title.getText() + ": " + text.getText());
        getChildren().add(card);
        getStyleClass().add("banner-margin");
        maxWidthProperty().bind(editor.widthProperty().subtract(BESIDE));
        // The banner is a child of the gutter, where a click that got through would set a breakpoint.
        addEventHandler(MouseEvent.ANY, Event::consume);
        setOnContextMenuRequested(Event::consume);
    }

    static boolean suits(Stop stop) {
        return stop.thrown() != null || !stop.description().isEmpty();
    }

    /** Cuts the middle out of a long message. Its start says what is wrong, and its end what to do. */
    static String abridged(String message) {
        List<String> lines = message.lines().collect(Collectors.toCollection(ArrayList::new));
        if (lines.size() > MOST_LINES + 1) {
            lines.subList(MOST_LINES / 2, lines.size() - MOST_LINES / 2).clear();
            lines.add(MOST_LINES / 2, "…");
        }
        int each = lines.size() > 1 ? MOST_CHARS / 2 : MOST_CHARS;
        return lines.stream().map(line -> Phrases.shortened(line, each)).collect(Collectors.joining("\n"));
    }

    private static String titleOf(Stop.Reason reason) {
        return switch (reason) {
            case UNCAUGHT_THROW -> "Uncaught throw";
            case CAUGHT_THROW -> "Caught throw";
            case LOGGED_ERROR -> "Logged error";
            case UNEXPECTED_OUTPUT -> "Unexpected output";
            case DATA_BREAKPOINT -> "Written";
            case WRITE -> "Set here";
            case RESTART -> "Restarted";
            case HISTORY -> "Not found";
            default -> "The breakpoint could not decide";
        };
    }

    private static String adviceFor(Stop.Reason reason) {
        return switch (reason) {
            case UNCAUGHT_THROW -> "Nothing has unwound yet. Continue lets it take its course.";
            case CAUGHT_THROW -> "A step goes on to the catch.";
            case LOGGED_ERROR -> "The script can go on, but its status will be 1.";
            case UNEXPECTED_OUTPUT -> "This is the first print that differs.";
            case WRITE -> "Ask about another variable to go further back.";
            case DATA_BREAKPOINT, RESTART, HISTORY -> "";
            default -> "Right-click it to edit it.";
        };
    }
}
