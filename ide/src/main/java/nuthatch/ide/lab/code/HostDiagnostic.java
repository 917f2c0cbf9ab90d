package nuthatch.ide.lab.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.HostError;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.Playback;

/** Something to say at a place in host code: why it does not compile or cannot go on, or a mistake that it has made. */
record HostDiagnostic(HostPosition place, boolean fatal, String title, String explanation) {
    /** All that there is to say now, the latest first. */
    static List<HostDiagnostic> about(Playback playback) {
        List<HostDiagnostic> remarks = new ArrayList<>();
        HostError problem = playback.problem().getValue();
        if (problem != null) {
            remarks.add(new HostDiagnostic(problem.place(), true, "The Lab cannot run this", problem.message()));
        }
        Picture picture = playback.picture().getValue();
        if (picture != null) {
            for (Mistake mistake : picture.mistakes()) {
                remarks.add(new HostDiagnostic(
                        mistake.place(), false, mistake.kind().title(), mistake.explanation()));
            }
            // A mistake that ends the run has said so already.
            if (!picture.fault().isEmpty()
                    && remarks.stream().noneMatch(each -> each.explanation().contains(picture.fault()))) {
                remarks.add(new HostDiagnostic(picture.place(), true, "The run cannot go on", picture.fault()));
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
        var words = new VBox(
                LabNodes.prose("Line " + place.line() + "  ·  " + title, "strong"), LabNodes.prose(explanation));
        HBox.setHgrow(words, Priority.ALWAYS);
        return Views.styled(new HBox(icon().node(), words), "note", fatal ? "fatal" : "mistake");
    }
}
