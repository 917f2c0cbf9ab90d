package nuthatch.ide.lab.panes;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.editing.ApiReference;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.Playback;
import nuthatch.ide.shell.action.Keyboard;
import nuthatch.ide.shell.layout.Phrases;
import org.jspecify.annotations.Nullable;

/** Says what the last step did, and what the next will do. */
public final class NarrationPane {
    private NarrationPane() {}

    public static Node of(Playback playback) {
        var story = Views.styled(new VBox(), "story");
        ScrollPane scroller = Views.scrolling(story);
        var next = Views.styled(new VBox(), "next");
        Runnable tell = () -> {
            Picture picture = playback.picture().getValue();
            story.getChildren()
                    .setAll(news(playback, picture).stream()
                            .map(LabNodes::prose)
                            .toList());
            next.getChildren().setAll(LabNodes.prose(picture == null ? "Not started" : next(picture)));
            scroller.setVvalue(0);
        };
        playback.picture().subscribe(picture -> tell.run());
        playback.problem().subscribe((before, now) -> tell.run());
        var view = new VBox(scroller, next);
        view.setId("lab-narration");
        return view;
    }

    private static List<String> news(Playback playback, @Nullable Picture picture) {
        if (picture == null) {
            return List.of(
                    playback.problem().getValue() == null
                            ? "Press Step (F10) to start, or Play (F8) to watch."
                            : "The program cannot start yet. Mend what is shown under its code.");
        } else if (!picture.news().isEmpty()) {
            return picture.news();
        } else if (picture.moment().isInScript()) {
            return List.of("A script is running. Its variables are slots of the same stack.");
        } else if (picture.moment() == Picture.Moment.END) {
            int mistakes = picture.mistakes().size();
            return List.of("The run has made " + (mistakes == 0 ? "no mistakes" : Phrases.count(mistakes, "mistake"))
                    + ". Go back, or drag the slider, to see any step again.");
        } else if (picture.step() > 0) {
            return List.of("What ran last was plain C++, with no call of the API.");
        }
        return playback.assumptions().getValue().isEmpty()
                ? List.of("Press Step (F10) to run the marked line. What it does is told here.")
                : playback.assumptions().getValue();
    }

    private static String next(Picture picture) {
        String function =
                picture.calls().isEmpty() ? "" : picture.calls().get(0).name();
        return switch (picture.moment()) {
            case CALL ->
                "Next:  `" + picture.next() + "`"
                        + ApiReference.find(picture.next())
                                .map(ApiReference.Entry::effect)
                                .filter(effect -> !effect.isEmpty())
                                .map(effect -> "    " + effect)
                                .orElse("");
            case STATEMENT -> "Next:  line " + picture.place().line();
            case RETURN -> "Next:  `" + function + "` returns to the VM";
            case SCRIPT -> "Next:  a line of the script";
            case THROW ->
                Keyboard.current()
                        .inText("Paused at the throw. Step Into (F11) follows the error, and Continue (F5) goes on.");
            case END -> "The program has ended.";
            case FAULT -> "The run stops here.";
        };
    }
}
