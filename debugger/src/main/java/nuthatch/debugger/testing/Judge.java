package nuthatch.debugger.testing;

import java.util.Optional;
import java.util.function.Supplier;
import nuthatch.debugger.testing.ScriptTest.Convention;
import nuthatch.debugger.testing.TestFailure.Kind;
import nuthatch.debugger.testing.TestFailure.Place;
import nuthatch.vm.Program;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** Hears what one run of a test does, and decides whether it has passed. What it hears are byte strings. */
final class Judge {
    private final ScriptTest test;
    private final @Nullable Expectation expected;
    private final @Nullable OutputComparison comparison;

    /** Where the script is now. */
    private final Supplier<@Nullable Place> here;

    private @Nullable TestFailure thrown;
    private @Nullable TestFailure logged;
    private @Nullable Place differingPrint;
    private String firstError = "";
    private boolean hasThrown;

    Judge(ScriptTest test, Optional<Expectation> expectation, Supplier<@Nullable Place> here) {
        this.test = test;
        this.here = here;
        expected = expectation.orElse(null);
        comparison = expected == null ? null : new OutputComparison(expected, test.convention() == Convention.EXPECTED);
    }

    /** If this is the print from which the output differs, says how. */
    Optional<String> printed(String bytes, boolean asError) {
        if (asError && firstError.isEmpty()) {
            firstError = bytes.strip().lines().findFirst().orElse("");
        }
        if (comparison == null || (asError && test.convention() == Convention.EXPECTED)) {
            return Optional.empty();
        }
        boolean differed = comparison.differs();
        comparison.add(bytes);
        if (differed || !comparison.differs()) {
            return Optional.empty();
        }
        differingPrint = here.get();
        return Optional.of(comparison.description());
    }

    /** Hears of a throw that nothing catches. One that the expected file shows is no failure. */
    void threw(String value) {
        hasThrown = true;
        boolean differed = comparison != null && comparison.differs();
        if (thrown == null && !differed && !isExpected(value)) {
            thrown = TestFailure.of(Kind.STATUS, "Uncaught throw: " + ByteStrings.toText(value), here.get());
        }
    }

    void logged(String message) {
        if (logged == null) {
            logged = TestFailure.of(Kind.STATUS, "Logged error: " + ByteStrings.toText(message), here.get());
        }
    }

    /** Empty if the test has passed. */
    Optional<TestFailure> verdict(int status) {
        if (comparison != null && expected != null) {
            comparison.end();
            if (comparison.differs()) {
                TestFailure cause = thrown != null && status != 0
                        ? thrown
                        : TestFailure.of(Kind.OUTPUT, comparison.description(), differingPrint);
                String advice = expected.adviceOn(
                        comparison.differingIndex(), comparison.differingLine().orElse(""), test);
                return Optional.of(cause.with(comparison.mismatch(), advice));
            } else if (comparison.unloggedError().isPresent()) {
                String missing = Printable.quoted(comparison.unloggedError().get(), 0);
                return Optional.of(TestFailure.of(Kind.OUTPUT, "No error has been logged that says " + missing, null));
            }
        }
        if (status == 0 && thrown != null && !firstError.isEmpty() && test.convention() == Convention.NAME) {
            // The engine reports what a timer or a subscriber throws, and goes on. It may have been an assertion.
            return Optional.of(thrown);
        }
        return status == 0 || isExcused(status) ? Optional.empty() : Optional.of(causeOf(status));
    }

    /** A script may fail in the ways that its expected file would show, since its output has matched that. */
    private boolean isExcused(int status) {
        return status == Program.FAILED
                && switch (test.convention()) {
                    case OUT -> hasThrown || logged != null || !firstError.isEmpty();
                    case EXPECTED -> logged != null && !hasThrown && firstError.isEmpty();
                    case NAME -> false;
                };
    }

    private TestFailure causeOf(int status) {
        if (status != Program.FAILED) {
            return TestFailure.of(Kind.STATUS, "Ended with status " + status, null);
        } else if (thrown != null) {
            return thrown;
        } else if (logged != null && test.convention() == Convention.NAME) {
            return logged;
        }
        String error = firstError.isEmpty() ? "" : ": " + ByteStrings.toText(firstError);
        return TestFailure.of(Kind.STATUS, "Ended with status " + status + error, null);
    }

    private boolean isExpected(String thrownValue) {
        String start = "[" + thrownValue.lines().findFirst().orElse("").stripTrailing();
        return expected != null
                && test.convention() == Convention.OUT
                && expected.lines().stream().anyMatch(line -> line.contains(start));
    }
}
