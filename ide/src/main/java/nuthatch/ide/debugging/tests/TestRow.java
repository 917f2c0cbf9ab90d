package nuthatch.ide.debugging.tests;

import nuthatch.debugger.testing.ScriptTest;
import nuthatch.debugger.testing.TestResult;
import org.jspecify.annotations.Nullable;

/**
 * A test in the list.
 *
 * @param result null unless it has passed or failed
 */
record TestRow(ScriptTest test, State state, @Nullable TestResult result) {
    enum State {
        NOT_RUN,
        WAITING,
        RUNNING,
        PASSED,
        FAILED
    }

    boolean hasFailed() {
        return state == State.FAILED;
    }

    static TestRow of(TestResult result) {
        return new TestRow(result.test(), result.passed() ? State.PASSED : State.FAILED, result);
    }
}
