package nuthatch.ide.lab.model;

import java.util.List;
import nuthatch.debugger.lab.paths.PathFinding;

/** What the Lab's steps go through. */
public sealed interface Subject {
    /** The page's program, in the interpreter, with the calls that the user has made fail, in order. */
    record Live(List<FailedCall> failures) implements Subject {
        static final Live AS_WRITTEN = new Live(List.of());
    }

    /** The way to something that the checker has found on the page. */
    record FindingPath(PathFinding finding) implements Subject {}

    record Recorded(OpenRecording recording) implements Subject {}

    /** One call, at one step of a run. The same line succeeds at other steps. */
    record FailedCall(int step, String function, int line) {}
}
