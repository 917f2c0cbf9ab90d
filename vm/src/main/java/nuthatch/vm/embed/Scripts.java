package nuthatch.vm.embed;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.project.Config;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;

/** Compiles a host's texts and loads its modules. */
final class Scripts {
    final LoaderResolver resolver = new LoaderResolver();
    final Modules modules;

    private final Vm vm;
    private final Object require;

    Scripts(Vm vm) {
        this.vm = vm;
        Compiler.of(vm).setErrorHandler(Scripts::warn);
        modules = new Modules(vm, Config.NONE, resolver);
        require = Objects.requireNonNull(modules.newBindings("", "").get("require"));
        vm.internals().put(new UserPointer(Scripts.class), require);
    }

    /** A warning without a code is no matter of style: it says that the file does not mean what it seems to. */
    private static void warn(Fiber fiber, Source source, Diagnostic diagnostic) {
        if (!diagnostic.isError() && diagnostic.code() == null) {
            fiber.vm()
                    .output()
                    .error(source.name() + ":" + diagnostic.span().line() + ": " + diagnostic.message() + "\n");
        }
    }

    Object require(String module) {
        return requireBytes(ByteStrings.fromText(module));
    }

    private Object requireBytes(String module) {
        return Interpreter.invoke(vm.runningFiber(), Interpreter.OnError.REPORT, require, Nil.NULL, module);
    }

    Script parse(Source source) {
        return Compiler.of(vm).parse(vm.runningFiber(), source, true);
    }

    /**
     * Carries out a script's imports and compiles it, without running it.
     *
     * @param hidden the names of the base library that must not be bound
     */
    Closure compile(Script script, Predicate<String> hidden) {
        Table bindings = modules.newBindings("__main__", script.source().name());
        bindings.keysInInsertionOrder()
                .filter(name -> hidden.test((String) name))
                .forEach(bindings::remove);
        // A module's exports are kept alive as it is loaded, and the rest of the bindings is native.
        for (Statement.Import statement : Imports.of(script)) {
            bind(script, statement, bindings);
        }
        return Compiler.of(vm).compile(vm.runningFiber(), script, Bindings.of(Values.freeze(bindings)), true);
    }

    private void bind(Script script, Statement.Import statement, Table bindings) {
        try {
            Imports.bind(vm, script, statement, requireBytes(statement.module()), bindings);
        } catch (Imports.Failure failure) {
            throw rejection(script, failure.span(), String.valueOf(failure.getMessage()), failure.hint());
        } catch (ScriptError error) {
            if (error.rejection() != null || !error.backtrace().stream().allMatch(StackTraceElement::isNativeMethod)) {
                throw error;
            }
            vm.backtraces().markHandled(error);
            throw rejection(
                    script, statement.moduleSpan(), ValueText.of(error.value()), Optional.ofNullable(error.help()));
        }
    }

    private static ScriptError rejection(Script script, Span span, String message, Optional<String> help) {
        Diagnostic diagnostic = Diagnostic.error(span, message)
                .withHelp(help.map(ByteStrings::fromText).orElse(null));
        return new ScriptError(message).withRejection(script.source(), diagnostic);
    }
}
