package nuthatch.vm.stdlib;

import java.util.List;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.compiler.CompilerErrorHandler;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;

/** The handlers that print compile errors and uncaught errors as {@code sq} does. */
public final class StandardErrorHandlers {
    /** It takes {@code this}, the error and a trace. */
    private static final NativeSignature HANDLER = new NativeSignature("", 3, List.of(), null);

    private StandardErrorHandlers() {}

    public static void install(Fiber fiber) {
        Compiler.of(fiber.vm()).setErrorHandler(StandardErrorHandlers::printDiagnostic);
        installForRunTime(fiber);
    }

    /** Leaves the compiler's handler as it is. */
    public static void installForRunTime(Fiber fiber) {
        fiber.setErrorHandler(
                new NativeClosure(fiber.vm().heap(), StandardErrorHandlers::printError, HANDLER, null, List.of()));
    }

    private static void printDiagnostic(Fiber fiber, Source source, Diagnostic diagnostic) {
        Span span = diagnostic.span();
        String description = CompilerErrorHandler.describe(diagnostic);
        fiber.vm()
                .output()
                .error(layOut(description, source.name(), span.line(), span.column(), diagnostic.excerpt(source)));
    }

    /** What is printed for a message of the compiler. */
    public static String layOut(String description, String source, long line, long column, String excerpt) {
        return description + "\n" + source + ":" + line + ":" + column + "\n"
                + (excerpt.isEmpty() ? "" : excerpt + "\n");
    }

    private static int printError(NativeCall call) {
        Output output = call.vm().output();
        output.error("\nAN ERROR HAS OCCURRED [" + ByteStrings.beforeNul(ValueText.thrown(call.get(2))) + "]\n");
        String context =
                CallStacks.hasFrames(call.fiber()) ? CallStacks.dump(call.fiber()) : ErrorTraces.format(call.get(3));
        if (context != null) {
            output.error(context);
        }
        return 0;
    }
}
