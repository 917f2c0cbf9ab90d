package nuthatch.ide.editing.hosts;

import java.util.List;
import java.util.Optional;
import nuthatch.debugger.lab.paths.CheckedFunction;
import nuthatch.debugger.lab.paths.PathFinding;
import nuthatch.debugger.lab.paths.PathReport;
import nuthatch.debugger.lab.picture.Picture;
import org.jspecify.annotations.Nullable;

/**
 * What the pane shows: the ways that the stack can be after a line, or the steps of the path to a mistake.
 *
 * @param line the caret's, from 1; on a path, that of the mistake
 * @param index of the picture in sight
 * @param finding the one at that line, or the hint that its function is not followed
 */
record HostStack(
        PathReport report,
        int line,
        List<Picture> pictures,
        int index,
        Optional<PathFinding> finding,
        boolean isOnPath) {

    static HostStack at(PathReport report, int line) {
        Optional<CheckedFunction> unfollowed = report.functionAt(line).filter(function -> !function.followed());
        Optional<PathFinding> finding = report.findings().stream()
                .filter(found -> found.place().line() == line
                        || unfollowed
                                .filter(function ->
                                        found.isHint() && found.function().equals(function.name()))
                                .isPresent())
                .findFirst();
        return new HostStack(report, line, report.picturesAt(line), 0, finding, false);
    }

    @Nullable
    Picture picture() {
        return pictures.isEmpty() ? null : pictures.get(index);
    }

    boolean hasPath() {
        return !isOnPath && finding.filter(found -> !found.isHint()).isPresent();
    }

    /** At the first step of the path to the mistake. */
    HostStack onPath() {
        return new HostStack(report, line, finding.orElseThrow().path(), 0, finding, true);
    }

    boolean canMove(int distance) {
        return index + distance >= 0 && index + distance < pictures.size();
    }

    HostStack moved(int distance) {
        return new HostStack(report, line, pictures, index + distance, finding, isOnPath);
    }

    /** The line of the step in sight, from 1; 0 if it is on no path. */
    int lineOfStep() {
        return isOnPath ? pictures.get(index).place().line() : 0;
    }
}
