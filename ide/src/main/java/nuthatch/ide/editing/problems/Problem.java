package nuthatch.ide.editing.problems;

import java.util.Optional;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.TextMarker;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;

/** A diagnostic in an open document. Its ends move with edits until the next check replaces it. */
public record Problem(Document document, Diagnostic diagnostic, TextMarker start, TextMarker end) {
    public String message() {
        return ByteStrings.toText(diagnostic.message());
    }

    public Optional<String> help() {
        return Optional.ofNullable(diagnostic.help()).map(ByteStrings::toText);
    }

    /** The names by which a comment refers to its kind, as in {@code w228 declared-never-used}. */
    Optional<String> rule() {
        return Optional.ofNullable(diagnostic.code()).map(code -> code.tag(diagnostic.severity()) + " " + code.id());
    }

    public Location location() {
        return new Location(document.origin(), start.position());
    }

    boolean covers(Position position) {
        return !position.isBefore(start.position()) && position.isBefore(end.position());
    }

    Icon icon() {
        return ProblemRule.iconOf(diagnostic.severity());
    }

    void release() {
        start.release();
        end.release();
    }
}
