package nuthatch.vm.embed;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import nuthatch.vm.runtime.Backtraces;
import nuthatch.vm.runtime.BudgetExceeded;
import nuthatch.vm.runtime.Exit;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;

/** Turns what the VM throws into exceptions for the host, and a native's exceptions into errors for scripts. */
final class Failures {
    private final Boundary boundary;

    /** What each exception stands for, so that it goes on as that if a native lets it pass. */
    private final Map<QuirrelException, Throwable> origins = new WeakHashMap<>();

    Failures(Boundary boundary) {
        this.boundary = boundary;
    }

    /** An exception that has passed through no script is given as it is. */
    RuntimeException toHost(Throwable failure) {
        if (failure instanceof ScriptError error) {
            boundary.vm.backtraces().markHandled(error);
            return remember(describe(error), error);
        }
        List<StackTraceElement> calls = boundary.vm.backtraces().endedBy(failure);
        if (failure instanceof Exit exit) {
            return remember(new ExitException(exit.status(), calls), exit);
        } else if (failure instanceof Halt halt) {
            return remember(new BudgetException(kindOf(halt), String.valueOf(halt.getMessage()), calls), halt);
        } else if (failure instanceof RuntimeException own && (calls.isEmpty() || own instanceof QuirrelException)) {
            return own;
        }
        return new UncaughtException(failure.toString(), calls, failure.toString(), failure);
    }

    private QuirrelException remember(QuirrelException exception, Throwable origin) {
        if (boundary.vm.runningFiber().depth() > 0) {
            origins.put(exception, origin);
        }
        return exception;
    }

    private static BudgetException.Kind kindOf(Halt halt) {
        if (!(halt instanceof BudgetExceeded exceeded)) {
            return BudgetException.Kind.STOPPED;
        }
        return switch (exceeded.limit()) {
            case TICKS -> BudgetException.Kind.TICKS;
            case TIME -> BudgetException.Kind.TIME;
            case MEMORY -> BudgetException.Kind.MEMORY;
            case STOP -> BudgetException.Kind.STOPPED;
        };
    }

    /** Natives such as {@code require} replace an error by their own words. The host is told what was first thrown. */
    QuirrelException describe(ScriptError error) {
        ScriptError.Rejection rejection = error.rejection();
        if (rejection != null) {
            return describe(rejection, error.backtrace());
        }
        ScriptError first = error.original();
        String help = first.help();
        boolean adds = help != null && !help.contains(first.getMessage());
        return new UncaughtException(
                first.getMessage() + (adds ? "\n" + help : ""),
                error.backtrace(),
                boundary.toJava(first.value(), JavaType.ANY),
                error.getCause());
    }

    private static CompileException describe(ScriptError.Rejection rejection, List<StackTraceElement> calls) {
        Diagnostic diagnostic = rejection.diagnostic();
        StackTraceElement place = Backtraces.element(
                "<compile>", rejection.source().name(), diagnostic.span().line());
        String help = diagnostic.help() == null ? "" : "\n" + diagnostic.help();
        return new CompileException(
                ByteStrings.toText(diagnostic.message() + help),
                Stream.concat(Stream.of(place), calls.stream()).toList(),
                diagnostic.span().column() + 1);
    }

    List<QuirrelException> takeUnhandled() {
        List<ScriptError> errors = boundary.vm.backtraces().takeUnhandled();
        return errors.isEmpty()
                ? List.of()
                : errors.stream().map(this::describe).toList();
    }

    /** What a native must throw in place of an exception of the host's code. An {@code Error} is thrown as it is. */
    RuntimeException toScript(Throwable thrown) {
        Throwable origin = thrown instanceof QuirrelException exception ? origins.remove(exception) : null;
        Throwable failure = origin == null ? thrown : origin;
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof ScriptError || failure instanceof Halt) {
            return (RuntimeException) failure;
        } else if (failure instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        return errorOf(failure);
    }

    static ScriptError errorOf(Throwable failure) {
        String message = Objects.requireNonNullElse(
                failure.getMessage(), failure.getClass().getSimpleName());
        return new ScriptError(ByteStrings.fromText(message), failure);
    }
}
