package nuthatch.vm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.runtime.Debugger;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Finds the errors in a source without running it or reading any other script. Constants are evaluated in a scratch VM
 * that cannot reach outside itself and has a limit of ticks; one that needs more, or comes from another script, is
 * unknown and raises no error. Call it on a {@linkplain Quirrel#newThread thread for VMs}; any number may run at once.
 */
public final class SourceChecker {
    /** For all the constants of one source together. */
    private static final long MAX_TICKS = 5_000_000;

    private SourceChecker() {}

    /** Only parses. */
    public static List<Diagnostic> checkSyntax(Source source) {
        return Parser.parse(source, Feature.DEFAULTS).diagnostics();
    }

    /**
     * Every error, in the order of the source.
     *
     * @param isProjectGlobal whether another script may have declared a global constant or enum of this name
     */
    public static List<Diagnostic> check(Source source, Predicate<String> isProjectGlobal) {
        Script script = Parser.parse(source, Feature.DEFAULTS);
        List<Diagnostic> found = new ArrayList<>();
        try (Vm vm = openScratchVm()) {
            Bindings bindings = bindings(vm, script, isProjectGlobal, found);
            found.addAll(Compiler.of(vm).check(vm.mainFiber(), script, bindings));
        }
        found.removeIf(consequenceOf(script));
        found.addAll(script.diagnostics());
        found.sort(Comparator.comparingInt(diagnostic -> diagnostic.span().start()));
        return found;
    }

    /** What was recovered from a line with a syntax error is a guess, and is not held against the script. */
    private static Predicate<Diagnostic> consequenceOf(Script script) {
        Set<Integer> lines = new HashSet<>();
        Set<String> words = new HashSet<>();
        String code = script.source().code();
        for (Diagnostic error : script.diagnostics()) {
            Span span = error.span();
            if (error.severity() == Diagnostic.Severity.ERROR && lines.add(span.line())) {
                // A missing token is noticed only at the next one, which may be on a later line.
                int previousEnd = Math.min(span.start(), code.length());
                while (previousEnd > 0 && Character.isWhitespace(code.charAt(previousEnd - 1))) {
                    previousEnd--;
                }
                int end = code.indexOf('\n', span.start());
                String text =
                        code.substring(code.lastIndexOf('\n', previousEnd - 1) + 1, end < 0 ? code.length() : end);
                Collections.addAll(words, text.split("\\W+", -1));
            }
        }
        return diagnostic -> lines.contains(diagnostic.span().line())
                || (!words.isEmpty() && words.contains(textOf(diagnostic.span(), code)));
    }

    private static String textOf(Span span, String code) {
        return code.substring(Math.min(span.start(), code.length()), Math.min(span.end(), code.length()));
    }

    private static Bindings bindings(Vm vm, Script script, Predicate<String> isProjectGlobal, List<Diagnostic> found) {
        World world = World.forbidden();
        ModuleFinder finder = new ModuleFinder(world.workingFolder(), Config.NONE);
        Modules modules = new Modules(vm, Quirrel.standardModules(world), finder, SourceReader.FILES, world);
        Table names = modules.newBindings("__main__", script.source().name());
        names.put("__name__", Bindings.UNKNOWN);
        names.put("__filename__", Bindings.UNKNOWN);
        boolean open = false;
        for (Statement.Import statement : Imports.of(script)) {
            Object exports = standardExports(vm, modules, statement.module());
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

    /** Null for a script, and for a module that stands in for the game's own and may lack some of its names. */
    private static @Nullable Object standardExports(Vm vm, Modules modules, String module) {
        return module.contains(".") ? null : modules.nativeModule(vm.mainFiber(), module);
    }

    private static Vm openScratchVm() {
        Vm vm = Quirrel.open();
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
        return vm;
    }
}
