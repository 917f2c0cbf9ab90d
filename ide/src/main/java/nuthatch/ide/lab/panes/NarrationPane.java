package nuthatch.ide.lab.panes;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.editing.ApiReference;
import nuthatch.debugger.lab.paths.CheckedFunction;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.model.HostCodeChecker;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.StackAtCaret;
import nuthatch.ide.lab.model.Subject;
import nuthatch.ide.shell.layout.Phrases;

/** Says what the last step did, and what the next will do. Before the first, it speaks of the line at the caret. */
public final class NarrationPane {
    private record Narration(List<String> story, String footer) {}

    private NarrationPane() {}

    public static Node of(LabModel model) {
        var story = Views.styled(new VBox(), "story");
        ScrollPane scroller = Views.scrolling(story);
        var next = Views.styled(new VBox(), "next");
        Runnable tell = () -> {
            Narration narration = narrate(model);
            story.getChildren()
                    .setAll(narration.story().stream().map(Views::prose).toList());
            next.getChildren().setAll(Views.prose(narration.footer()));
            scroller.setVvalue(0);
        };
        model.playback.picture().subscribe(picture -> tell.run());
        model.subject().subscribe((before, now) -> tell.run());
        model.checked().subscribe((before, now) -> tell.run());
        model.atCaret.now().subscribe((before, now) -> {
            if (model.playback.picture().getValue() == null) {
                tell.run();
            }
        });
        var view = new VBox(scroller, next);
        view.setId("lab-narration");
        return view;
    }

    private static Narration narrate(LabModel model) {
        Picture picture = model.playback.picture().getValue();
        Subject subject = model.subject().getValue();
        if (picture == null) {
            return subject instanceof Subject.Live ? beforeStart(model) : new Narration(List.of(), "Reading…");
        } else if (subject instanceof Subject.FindingPath path) {
            return new Narration(
                    picture.news(),
                    picture.moment().isLast()
                            ? "The path ends here."
                            : "After line " + picture.place().line() + ", on the path to line "
                                    + path.finding().place().line());
        }
        boolean recorded = subject instanceof Subject.Recorded;
        return new Narration(
                picture.news().isEmpty() ? quietStep(picture, model, recorded) : picture.news(),
                recorded && picture.moment().isLast() ? "The recording ends here." : next(picture));
    }

    private static Narration beforeStart(LabModel model) {
        HostCodeChecker.Result checked = model.checked().getValue();
        StackAtCaret.Stacks here = model.atCaret.now().getValue();
        CheckedFunction function = here.function();
        Picture picture = here.picture();
        List<String> story = new ArrayList<>();
        if (picture != null) {
            story.addAll(picture.news());
        } else if (function != null && !function.followed()) {
            story.add("`" + function.name() + "` was not followed, so nothing is known of its stack.");
        } else if (checked.hasOnlyFunctions()) {
            story.add("Put the caret on a line of a function, to see the stack after it.");
        }
        if (checked.program() != null) {
            story.add("Press Step (F10) to start, or Play (F8) to watch.");
        } else if (model.atCaret.nearestFinding().isPresent()) {
            story.add("Step (F10) goes along the path to line "
                    + model.atCaret.nearestFinding().orElseThrow().place().line() + ".");
        } else if (checked.problem() != null) {
            story.add("The program cannot start yet. Mend what is shown under its code.");
        }
        int ways = here.stacks().size();
        return new Narration(
                story,
                picture == null
                        ? "Not started"
                        : "After line " + here.line()
                                + (ways == 1 ? "" : ": way " + (here.chosen() + 1) + " of " + ways));
    }

    private static List<String> quietStep(Picture picture, LabModel model, boolean recorded) {
        List<String> assumptions = model.checked().getValue().assumptions();
        if (picture.moment().isInScript()) {
            return List.of("A script is running. Its variables are slots of the same stack.");
        } else if (picture.moment() == Picture.Moment.END) {
            int mistakes = picture.mistakes().size();
            return List.of("The run has made " + (mistakes == 0 ? "no mistakes" : Phrases.count(mistakes, "mistake"))
                    + ". Go back, or drag the slider, to see any step again.");
        } else if (picture.step() > 0) {
            return List.of("What ran last was plain C++, with no call of the API.");
        } else if (recorded) {
            return List.of(
                    "Step (F10) goes over the marked line, and Step Into (F11) through its calls, one at a time.");
        }
        return assumptions.isEmpty()
                ? List.of("Press Step (F10) to run the marked line. What it does is told here.")
                : assumptions;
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
            case THROW -> "Paused at the throw. Step Into (F11) follows the error, and Continue (F5) goes on.";
            case END -> "The program has ended.";
            case FAULT -> "The run stops here.";
        };
    }
}
