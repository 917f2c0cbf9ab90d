package nuthatch.vm.api;

import java.util.Objects;
import nuthatch.vm.compiler.CompilerErrorHandler;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;

/** A host's compiler error handler as the compiler wants it. */
record MessageAdapter(Embedding embedding, CompilerFunctions.MessageHandler handler) implements CompilerErrorHandler {
    @Override
    public void report(Fiber fiber, Source source, Diagnostic diagnostic) {
        CompilerFunctions.Message message = inParts(embedding, source, diagnostic);
        String excerpt = diagnostic.excerpt(source);
        handler.report(
                embedding.slotsOf(fiber).face(),
                diagnostic.severity(),
                message.text(),
                message.source(),
                message.line(),
                message.column(),
                excerpt.isEmpty() ? null : embedding.decode(excerpt));
    }

    static CompilerFunctions.Message inParts(Embedding embedding, Source source, Diagnostic diagnostic) {
        Diagnostic.Code code = Objects.requireNonNullElse(diagnostic.code(), new Diagnostic.Code(-1, ""));
        Span span = diagnostic.span();
        return new CompilerFunctions.Message(
                code.number(),
                code.id(),
                span.line(),
                span.column(),
                span.width(),
                embedding.decode(CompilerErrorHandler.describe(diagnostic)),
                embedding.decode(source.name()),
                diagnostic.severity() == Diagnostic.Severity.ERROR);
    }
}
