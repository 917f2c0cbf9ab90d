package nuthatch.vm;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.HostShapes;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.compiler.OtherScripts;
import nuthatch.vm.dagor.NativeModules;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.project.Config;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement;

/**
 * A VM in which to compile a source that must not be run. It cannot reach outside itself and has a limit of ticks; a
 * constant that needs more, or comes from another script, is unknown and raises no error.
 */
final class ScratchVm implements AutoCloseable {
    /** The limit of ticks for all the constants of one source together. */
    private static final long MAX_TICKS = 5_000_000;

    private final Vm vm;
    private final Config config;
    private final Modules modules;

    /** The configuration chooses the native modules. */
    ScratchVm(Config config, LanguageVersion version) {
        this.config = config;
        vm = Quirrel.open(version);
        World world = World.forbidden();
        modules = new Modules(vm, config, SourceReader.FILES, world);
        NativeModules.addAll(modules, new Host(world, config, List.of()));
        vm.ticker().interruptAt(MAX_TICKS);
        vm.debugging().attach(new DebugListener() {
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
        LanguageVersion version = vm.version();
        return Library.of(
                vm, modules.newBindings("", ""), modules.requirableNatives(), module -> exportsOf(module, version));
    }

    /**
     * The exports of a native module. They are made in a new VM, since a library is still used after this one has
     * closed.
     */
    private static Shape exportsOf(String module, LanguageVersion version) {
        try (ScratchVm scratch = new ScratchVm(Config.NONE, version)) {
            return HostShapes.ofModule(requireNonNull(scratch.modules.requireNative(scratch.vm.mainFiber(), module)));
        }
    }

    /**
     * Adds to the native modules that a script imports the names that only the library knows of, with unknown values.
     */
    void addMissingExports(Script script, Library library) {
        for (Statement.Import statement : Imports.of(script)) {
            Object exports = modules.nativeModule(vm.mainFiber(), statement.module());
            if (exports instanceof Table table && library.module(statement.module()) instanceof Shape.Slots known) {
                Stream<String> asked = known.complete()
                        ? Stream.empty()
                        : statement.names().stream()
                                .map(imported -> imported.name().text());
                Stream.concat(known.slots().keySet().stream(), asked)
                        .filter(name -> !table.contains(name))
                        .forEach(name -> table.put(name, Bindings.UNKNOWN));
            }
        }
    }

    /**
     * What importing and compiling would report, beyond the script's syntax.
     *
     * @param hidden whether the script means a file by the name of a native module
     */
    List<Diagnostic> check(Script script, OtherScripts others, Predicate<String> hidden) {
        List<Diagnostic> found = new ArrayList<>();
        Bindings bindings = bindings(script, others, hidden, found);
        found.addAll(Compiler.of(vm).check(vm.mainFiber(), script, bindings));
        return found;
    }

    private Bindings bindings(Script script, OtherScripts others, Predicate<String> hidden, List<Diagnostic> found) {
        Table names = modules.newBindings("__main__", script.source().name());
        names.put("__name__", Bindings.UNKNOWN);
        names.put("__filename__", Bindings.UNKNOWN);
        for (Statement.Import statement : Imports.of(script)) {
            Object exports =
                    hidden.test(statement.module()) ? null : modules.nativeModule(vm.mainFiber(), statement.module());
            if (!config.allows(statement.module())) {
                found.add(Diagnostic.error(statement.moduleSpan(), "Module '" + statement.module() + "' is forbidden"));
            }
            if (exports != null) {
                try {
                    Imports.bind(vm, script, statement, exports, names);
                    continue;
                } catch (Imports.Failure failure) {
                    found.add(Diagnostic.error(failure.span(), String.valueOf(failure.getMessage()))
                            .withHelp(failure.hint().orElse(null)));
                }
            }
            if (statement.names().isEmpty()) {
                names.put(Imports.boundName(statement), Bindings.UNKNOWN);
            }
            for (Statement.Imported imported : statement.names()) {
                names.put(Imports.boundName(imported), Bindings.UNKNOWN);
            }
        }
        return new Bindings(Values.freeze(names), others);
    }

    @Override
    public void close() {
        vm.close();
    }
}
