package nuthatch.ide.lab.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.Problem;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.icons.Icon;
import nuthatch.ide.lab.look.Parts;
import nuthatch.ide.lab.model.Playback;

/** Something to say at a place in host code: why it does not compile or cannot go on, or a mistake that it has made. */
record Remark(Place place, boolean fatal, String title, String explanation) {
    /** All that there is to say now, the latest first. */
    static List<Remark> about(Playback playback) {
        List<Remark> remarks = new ArrayList<>();
        Problem problem = playback.problem().getValue();
        if (problem != null) {
            remarks.add(new Remark(problem.place(), true, "The Lab cannot run this", problem.message()));
        }
        Picture picture = playback.picture().getValue();
        if (picture != null) {
            for (Mistake mistake : picture.mistakes()) {
                remarks.add(new Remark(mistake.place(), false, mistake.kind().title(), mistake.explanation()));
            }
            // A mistake that ends the run has said so already.
            if (!picture.fault().isEmpty()
                    && remarks.stream().noneMatch(each -> each.explanation().contains(picture.fault()))) {
                remarks.add(new Remark(picture.place(), true, "The run cannot go on", picture.fault()));
            }
        }
        Collections.reverse(remarks);
        return remarks;
    }

    /** In the editor, from 0. */
    int line() {
        return place.line() - 1;
    }

    Icon icon() {
        return fatal ? Icon.ERROR : Icon.WARNING;
    }

    Node view() {
        var words = new VBox(Parts.prose("Line " + place.line() + "  ·  " + title, "strong"), Parts.prose(explanation));
        HBox.setHgrow(words, Priority.ALWAYS);
        return Parts.styled(new HBox(icon().node(), words), "note", fatal ? "fatal" : "mistake");
    }
}
