package nuthatch.vm.modules;

import java.util.List;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Loads one script module, with all that it imports. It works in the frame of the native that asked, and runs each
 * script as a resumable call from there. So however deep the imports go, they leave nothing on Java's stack.
 */
final class Loading {
    /**
     * A script that has been parsed and is waiting for its imports.
     *
     * @param bindings also on the stack, which keeps them alive
     * @param next the index of the import in progress
     * @param importer the script that is waiting for this one
     */
    private record Waiting(
            String requested,
            ScriptResolver.Found file,
            Script script,
            Table bindings,
            List<Statement.Import> imports,
            int next,
            @Nullable Waiting importer) {
        Waiting at(int index) {
            return new Waiting(requested, file, script, bindings, imports, index, importer);
        }

        String name() {
            return script.source().name();
        }

        /** Where Quirrel places an import: at its first name, or else at the module's. */
        String placeOfImport() {
            Statement.Import statement = imports.get(next);
            return place(
                    statement.names().isEmpty()
                            ? statement.moduleSpan()
                            : statement.names().get(0).span());
        }

        String place(Span span) {
            return name() + ":" + span.line() + ":" + span.column();
        }
    }

    private final Modules modules;
    private final int top;
    private final NativeFunction then;
    private final ErrorContinuation onFailure;

    /** {@code top} is the size of the frame before the request. The exports will be pushed above it. */
    Loading(Modules modules, int top, NativeFunction then, ErrorContinuation onFailure) {
        this.modules = modules;
        this.top = top;
        this.then = then;
        this.onFailure = onFailure;
    }

    int start(NativeCall call, String requested, boolean mustExist) {
        return find(call, requested, mustExist, null);
    }

    int start(NativeCall call, String requested, ScriptResolver.Found file, String moduleName) {
        return open(call, requested, file, moduleName, null);
    }

    private int find(NativeCall call, String requested, boolean mustExist, @Nullable Waiting importer) {
        ScriptResolver.Result resolution = modules.find(requested);
        String name = ByteStrings.fromText(resolution.name());
        if (resolution instanceof ScriptResolver.Found file) {
            return open(call, requested, file, name, importer);
        } else if (!mustExist && ((ScriptResolver.Missing) resolution).surelyAbsent()) {
            return deliver(call, Nil.NULL, importer);
        }
        ScriptError missing = new ScriptError("Script file " + requested + " (" + name + ") not found");
        return fail(
                call,
                missing.withHelp(
                        ((ScriptResolver.Missing) resolution).explanation().get()),
                importer);
    }

    private int open(
            NativeCall call,
            String requested,
            ScriptResolver.Found file,
            String moduleName,
            @Nullable Waiting importer) {
        Object exports = modules.loaded.get(Modules.keyOf(file));
        if (exports != null) {
            return deliver(call, exports, importer);
        }
        Source source;
        Script script;
        try {
            modules.requireNotLoading(requested, file);
            source = file.reader().get();
        } catch (ScriptError error) {
            return fail(call, error, importer);
        }
        try {
            script = Compiler.of(call.vm()).parse(call.fiber(), source, true);
        } catch (ScriptError error) {
            return fail(call, error.replacedBy(failedToCompile(requested, source.name())), importer);
        }
        Table bindings = modules.newBindings(moduleName, source.name());
        call.push(bindings);
        modules.beginLoading(file);
        return proceed(call, new Waiting(requested, file, script, bindings, Imports.of(script), 0, importer));
    }

    /** Carries out a script's next import or, after the last, runs it. */
    private int proceed(NativeCall call, Waiting script) {
        if (script.next == script.imports.size()) {
            return run(call, script);
        }
        String module = script.imports.get(script.next).module();
        ScriptError forbidden = modules.prohibitionOf(module);
        if (forbidden != null) {
            String message = failedToCompile(script.requested, script.name()) + ": " + script.placeOfImport() + ": ";
            return abandon(call, script, forbidden.replacedBy(message + forbidden.value()));
        }
        Object exports = modules.isHiddenByFile(module) ? null : modules.nativeModule(call.fiber(), module);
        return exports == null ? find(call, module, true, script) : deliver(call, exports, script);
    }

    private int run(NativeCall call, Waiting script) {
        Closure main;
        try {
            Bindings bindings = Bindings.of(Values.freeze(script.bindings));
            main = Compiler.of(call.vm()).compile(call.fiber(), script.script, bindings, true);
        } catch (ScriptError error) {
            return abandon(call, script, error.replacedBy(failedToCompile(script.requested, script.name())));
        }
        modules.started.add(main);
        call.push(main);
        call.push(Nil.NULL);
        return call.callThen(1, true, ran -> finish(ran, script), (failed, error) -> {
            if (!error.wasReported() && error.help() == null) {
                error.withHelp(ByteStrings.toText(script.name()) + " threw " + error.getMessage());
            }
            String message = "Failed to run script " + script.requested + " (" + script.name() + ")";
            return abandon(failed, script, error.replacedBy(message));
        });
    }

    private int finish(NativeCall call, Waiting script) {
        Object exports = call.pop();
        modules.loaded.put(Modules.keyOf(script.file), exports);
        // Keeping the bindings alive also keeps what the module has given to persist and keepref.
        modules.loaded.put(call.pop(), true);
        modules.endLoading();
        return deliver(call, exports, script.importer);
    }

    private int deliver(NativeCall call, Object exports, @Nullable Waiting importer) {
        if (importer == null) {
            call.setTop(top);
            call.push(exports);
            return then.call(call);
        }
        try {
            Imports.bind(call.vm(), importer.script, importer.imports.get(importer.next), exports, importer.bindings);
        } catch (Imports.Failure failure) {
            String reason = String.valueOf(failure.getMessage());
            // Quirrel leaves the colon out of this one message.
            String place = importer.place(failure.span()) + (reason.startsWith("no field") ? " " : ": ");
            String message = failedToCompile(importer.requested, importer.name()) + ": " + place + reason;
            ScriptError error = new ScriptError(message);
            failure.hint().ifPresent(error::withHelp);
            return abandon(call, importer, error);
        }
        return proceed(call, importer.at(importer.next + 1));
    }

    private int abandon(NativeCall call, Waiting script, ScriptError error) {
        modules.endLoading();
        return fail(call, error, script.importer);
    }

    private int fail(NativeCall call, ScriptError error, @Nullable Waiting importer) {
        if (importer == null) {
            call.setTop(top);
            return onFailure.recover(call, error);
        }
        String message = failedToCompile(importer.requested, importer.name()) + ": Import error at "
                + importer.placeOfImport() + ": " + ValueText.of(error.value());
        return abandon(call, importer, error.replacedBy(message));
    }

    private static String failedToCompile(String requested, String name) {
        return "Failed to compile file " + requested + " (" + name + ")";
    }
}
