package nuthatch.vm.api;

import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Turns source code into closures. */
public interface CompilerFunctions extends ApiChapter {
    /** Hears of errors and warnings in the sources that are compiled with {@code raiseError}. */
    @FunctionalInterface
    @CType("typedef void (*SQCOMPILERERROR)(HSQUIRRELVM v, SQMessageSeverity severity, const char *desc,"
            + " const char *source, SQInteger line, SQInteger column, const char *extra_info);")
    interface MessageHandler {
        /**
         * The description begins with the severity.
         *
         * @param column from 0
         * @param context the line with the place underlined, between its neighbours
         */
        void report(
                HostVm v,
                Diagnostic.Severity severity,
                String description,
                String source,
                long line,
                long column,
                @Nullable String context);
    }

    /**
     * An error or a warning, in parts.
     *
     * @param number that of a warning, or -1
     * @param id that of a warning, or empty
     */
    @CType("struct SQCompilerMessage { int intId; const char *textId; int line; int column; int columnsWidth;"
            + " const char *message; const char *fileName; bool isError; };")
    record Message(
            int number, String id, int line, int column, int width, String text, String source, boolean isError) {}

    /** Hears of every error and warning. */
    @FunctionalInterface
    @CType("typedef void (*SQ_COMPILER_DIAG_CB)(HSQUIRRELVM v, const SQCompilerMessage *message);")
    interface DiagnosticHandler {
        void report(HostVm v, Message message);
    }

    @CFunction(
            c = "SQRESULT sq_compile(HSQUIRRELVM v, const char *s, [length] SQInteger size, const char *sourcename,"
                    + " SQBool raiseerror, const HSQOBJECT *bindings = nullptr)",
            stack = "-- closure:function",
            fails = CFunction.Fails.BY_SCRIPT,
            about = """
                Compiles `size` bytes of source and pushes a closure. Nothing runs until that is called. \
                `sourcename` is what errors and call stacks will show. With `raiseerror`, errors and warnings go to \
                the compiler error handler; an error becomes the last error in any case. The slots of the table in \
                `bindings` are names that the script can use, with the values that they have now.""",
            done = "Compiled {sourcename} and pushed it as a closure. None of it has run yet.",
            failed = "{sourcename} did not compile: {error}.")
    default boolean compile(String code, String sourceName, boolean raiseError, @Nullable ObjectHandle bindings) {
        Slots slots = slots();
        Embedding embedding = slots.embedding;
        if (bindings != null && bindings.type() != Type.TABLE && bindings.type() != Type.NULL) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.WRONG_TYPE,
                    "Bindings are a table, and this handle holds the type "
                            + bindings.type().scriptName() + ".");
        }
        Bindings names = bindings == null ? Bindings.NONE : Bindings.of(bindings.valueIn(embedding));
        Source source = new Source(embedding.encode(sourceName), embedding.encode(code));
        return slots.pushAnswer(() -> Compiler.of(embedding.vm).compile(slots.fiber, source, names, raiseError));
    }

    /** Compiles with no bindings. */
    default boolean compile(String code, String sourceName, boolean raiseError) {
        return compile(code, sourceName, raiseError, null);
    }

    @CFunction(
            c = "void sq_setcompilererrorhandler(HSQUIRRELVM v, SQCOMPILERERROR handler)",
            about = """
                Has `handler` called for each error and warning of the compiler, with its severity, its place \
                (columns count from 0) and an excerpt of the source. There is one for the whole VM.""",
            done = "[{?handler}The compiler error handler is now {handler}|There is no compiler error handler now].")
    default void setCompilerErrorHandler(@Nullable MessageHandler handler) {
        Embedding embedding = slots().embedding;
        Compiler.of(embedding.vm).setErrorHandler(handler == null ? null : new MessageAdapter(embedding, handler));
    }

    @CFunction(
            c = "SQCOMPILERERROR sq_getcompilererrorhandler(HSQUIRRELVM v)",
            about = "Gives the compiler error handler, or null.",
            done = "The compiler error handler is {return}.")
    default @Nullable MessageHandler getCompilerErrorHandler() {
        return Compiler.of(slots().embedding.vm).errorHandler() instanceof MessageAdapter adapter
                ? adapter.handler()
                : null;
    }

    @CFunction(
            c = "void sq_setcompilerdiaghandler(HSQUIRRELVM v, SQ_COMPILER_DIAG_CB handler)",
            about = """
                Has `handler` called for each error and warning with its parts in a struct, for tools. It comes \
                before the compiler error handler, and is called even without `raiseerror`.""",
            done =
                    "[{?handler}The compiler's diagnostics now also go to {handler}|There is no handler of diagnostics now].")
    default void setCompilerDiagnosticHandler(@Nullable DiagnosticHandler handler) {
        Embedding embedding = slots().embedding;
        Compiler.of(embedding.vm)
                .setListener(
                        handler == null
                                ? null
                                : (fiber, source, diagnostic) -> handler.report(
                                        embedding.slotsOf(fiber).face(),
                                        MessageAdapter.inParts(embedding, source, diagnostic)));
    }
}
