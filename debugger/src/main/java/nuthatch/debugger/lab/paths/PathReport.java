package nuthatch.debugger.lab.paths;

import java.util.List;
import java.util.Optional;
import nuthatch.debugger.lab.picture.Picture;

/**
 * What the check of one file has found. Lines count from 1.
 *
 * @param functions those that use a stack, in order; a lambda comes after the function around it
 * @param findings in order
 */
public record PathReport(List<CheckedFunction> functions, List<PathFinding> findings) {
    /** Without the hints at calls that are in no function, as those of a snippet rightly are. */
    public PathReport ofFunctionsOnly() {
        return new PathReport(
                functions,
                findings.stream()
                        .filter(finding -> !finding.function().isEmpty())
                        .toList());
    }

    /** The innermost function around a line. */
    public Optional<CheckedFunction> functionAt(int line) {
        return functions.stream()
                .filter(function -> function.firstLine() <= line && line <= function.lastLine())
                .reduce((outer, inner) ->
                        inner.firstLine() == inner.lastLine() && outer.firstLine() < line && outer.lastLine() > line
                                ? outer
                                : inner);
    }

    /** How much deeper the stack is after a line than where its function began, in a few chars; or empty. */
    public String depthAt(int line) {
        return functionAt(line).map(function -> function.depthAt(line)).orElse("");
    }

    /** The ways that the stack can be after a line, shallowest first; at most a few. */
    public List<Picture> picturesAt(int line) {
        return functionAt(line).map(function -> function.picturesAt(line)).orElse(List.of());
    }
}
