package nuthatch.ide.debugging.session;

import java.util.List;
import java.util.OptionalInt;
import nuthatch.ide.model.text.LineMatching;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/** Relates the lines of a text that is running to those of its editor, which may have been edited since. All count from 0. */
public final class LineMap {
    static final LineMap SAME = new LineMap(null);

    private record Versions(Text running, Text edited, LineMatching forward, LineMatching back) {}

    private final @Nullable Versions versions;

    private LineMap(@Nullable Versions versions) {
        this.versions = versions;
    }

    public static LineMap between(Text running, Text edited) {
        return contents(running).equals(contents(edited))
                ? SAME
                : new LineMap(new Versions(
                        running, edited, new LineMatching(running, edited), new LineMatching(edited, running)));
    }

    public boolean differs() {
        return versions != null;
    }

    public int edited(int runningLine) {
        return versions == null ? runningLine : versions.forward.lineAfter(within(versions.running, runningLine));
    }

    /** The running line of an editor's line; empty for one that has been added. */
    public OptionalInt running(int editedLine) {
        int nearest = nearestRunning(editedLine);
        return edited(nearest) == editedLine ? OptionalInt.of(nearest) : OptionalInt.empty();
    }

    /** The same, but also empty for a line that has been changed. */
    public OptionalInt unchanged(int editedLine) {
        return running(editedLine).stream()
                .filter(line -> versions == null
                        || versions.running
                                .lines()
                                .get(line)
                                .content()
                                .equals(versions.edited.lines().get(editedLine).content()))
                .findFirst();
    }

    int nearestRunning(int editedLine) {
        return versions == null ? editedLine : versions.back.lineAfter(within(versions.edited, editedLine));
    }

    private static int within(Text text, int line) {
        return Math.min(line, text.lines().size() - 1);
    }

    private static List<String> contents(Text text) {
        return text.lines().stream().map(Line::content).toList();
    }
}
