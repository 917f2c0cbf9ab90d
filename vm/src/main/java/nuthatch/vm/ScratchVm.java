package nuthatch.vm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.dagor.NativeModules;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.project.Config;
import nuthatch.vm.runtime.Debugger;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement;

/**
 * A VM in which to compile a source that must not be run. It cannot reach outside itself and has a limit of ticks; a
 * constant that needs more, or comes from another script, is unknown and raises no error.
 */
final class ScratchVm implements AutoCloseable {
    /** For all the constants of one source together. */
    private static final long MAX_TICKS = 5_000_000;

    private final Vm vm = Quirrel.open();
    private final Config config;
    private final Modules modules;

    /** The configuration chooses the native modules. */
    ScratchVm(Config config) {
        this.config = config;
        World world = World.forbidden();
        modules = new Modules(vm, config, SourceReader.FILES, world);
        NativeModules.addAll(modules, new Host(world, config, List.of()));
        vm.ticker().interruptAt(MAX_TICKS);
        vm.debugging().attach(new Debugger() {
            @Override
            public void onInterrupt(Fiber fiber) {
                onBusy();
            }

            @Override
            public void onBusy() {
                vm.ticker().interruptAt(MAX_TICKS);
                if (vm.ticker().now() >= MAX_TICKS) {
                    throw new Halt("constants take too long to evaluate");
                }
            }
        });
    }

    /** All that a script has without another script's help. */
    Library library() {
        vm.mainFiber().rootTable().put("__argv", Nil.NULL);
        return Library.of(vm, modules.newBindings("", ""), modules.allNative(vm.mainFiber()));
    }

    /**
     * What importing and compiling would report, beyond the script's syntax.
     *
     * @param isProjectGlobal whether another script declares a global constant of a name
     */
    List<Diagnostic> check(Script script, Predicate<String> isProjectGlobal) {
        List<Diagnostic> found = new ArrayList<>();
        Bindings bindings = bindings(script, isProjectGlobal, found);
        found.addAll(Compiler.of(vm).check(vm.mainFiber(), script, bindings));
        return found;
    }

    private Bindings bindings(Script script, Predicate<String> isProjectGlobal, List<Diagnostic> found) {

        Table names = modules.newBindings("__main__", script.source().name());
        names.put("__name__", Bindings.UNKNOWN);
        names.put("__filename__", Bindings.UNKNOWN);
        boolean open = false;
        for (Statement.Import statement : Imports.of(script)) {
            Object exports = modules.nativeModule(vm.mainFiber(), statement.module());
            if (!config.allows(statement.module())) {
                found.add(Diagnostic.error(statement.moduleSpan(), "Module '" + statement.module() + "' is forbidden"));
            }
            if (exports != null) {
                try {
                    Imports.bind(statement, exports, names);
                    continue;
                } catch (Imports.Failure failure) {
                    found.add(Diagnostic.error(failure.span(), String.valueOf(failure.getMessage())));
                }
            }
            if (statement.names().isEmpty()) {
                names.put(Imports.boundName(statement), Bindings.UNKNOWN);
            }
            for (Statement.Imported imported : statement.names()) {
                open |= Imports.isWildcard(imported);
                names.put(Imports.boundName(imported), Bindings.UNKNOWN);
            }
        }
        return new Bindings(Values.freeze(names), open ? name -> true : isProjectGlobal);
    }

    @Override
    public void close() {
        vm.close();
    }
}
