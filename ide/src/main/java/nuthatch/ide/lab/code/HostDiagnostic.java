package nuthatch.ide.lab.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.HostError;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.paths.PathFinding;
import nuthatch.debugger.lab.paths.PathReport;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.model.HostSource;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.Subject;
import org.jspecify.annotations.Nullable;

/**
 * Something to say at a place in host code: why it cannot run or go on, a mistake that it has made, or what the check of
 * its paths has found.
 *
 * @param finding null unless there is a path that leads here
 */
record HostDiagnostic(
        HostPosition place,
        Weight weight,
        String title,
        String explanation,
        @Nullable PathFinding finding) {
    enum Weight {
        FATAL,
        MISTAKE,
        HINT
    }

    /** All that there is to say now, with what matters most first. */
    static List<HostDiagnostic> about(LabModel model) {
        Picture picture = model.playback.picture().getValue();
        if (model.subject().getValue() instanceof Subject.FindingPath path) {
            return List.of(of(path.finding()));
        } else if (picture != null) {
            return ofRun(picture);
        }
        List<HostDiagnostic> remarks = new ArrayList<>();
        HostError problem = model.checked().getValue().problem();
        if (problem != null) {
            remarks.add(new HostDiagnostic(
                    problem.place(), Weight.FATAL, "The Lab cannot run this", problem.message(), null));
        }
        PathReport paths = model.checked().getValue().paths();
        if (paths != null) {
            paths.findings().stream()
                    .map(HostDiagnostic::of)
                    .sorted(Comparator.comparing(HostDiagnostic::weight))
                    .forEach(remarks::add);
        }
        return remarks;
    }

    private static HostDiagnostic of(PathFinding finding) {
        return new HostDiagnostic(
                finding.place(),
                finding.isHint() ? Weight.HINT : Weight.MISTAKE,
                finding.id(),
                (finding.message() + " " + finding.help()).strip(),
                finding.isHint() ? null : finding);
    }

    /** The latest first. */
    private static List<HostDiagnostic> ofRun(Picture picture) {
        List<HostDiagnostic> remarks = new ArrayList<>();
        for (Mistake mistake : picture.mistakes()) {
            remarks.add(new HostDiagnostic(
                    mistake.place(), Weight.MISTAKE, mistake.kind().title(), mistake.explanation(), null));
        }
        // A mistake that ends the run has said so already.
        if (!picture.fault().isEmpty()
                && remarks.stream().noneMatch(each -> each.explanation().contains(picture.fault()))) {
            remarks.add(
                    new HostDiagnostic(picture.place(), Weight.FATAL, "The run cannot go on", picture.fault(), null));
        }
        Collections.reverse(remarks);
        return remarks;
    }

    /** In the editor, from 0. */
    int line() {
        return place.line() - 1;
    }

    Icon icon() {
        return switch (weight) {
            case FATAL -> Icon.ERROR;
            case MISTAKE -> Icon.WARNING;
            case HINT -> Icon.HINT;
        };
    }

    HBox view() {
        var words =
                new VBox(Views.prose(HostSource.nameOf(place) + "  ·  " + title, "strong"), Views.prose(explanation));
        HBox.setHgrow(words, Priority.ALWAYS);
        return Views.styled(
                new HBox(icon().node(), words), "note", weight.name().toLowerCase(Locale.ROOT));
    }
}
