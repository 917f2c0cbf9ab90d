package nuthatch.debugger.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.HotSwap;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/**
 * Gives the loaded files of a paused run other texts. It holds nothing of the VM, so a replay can apply it again at the
 * same moment.
 *
 * @param texts by the files' identities
 * @param betweenInstructions whether the innermost frame has yet to begin its instruction
 */
public record CodeEdit(
        DebuggedVm debugged, RunningTexts running, Map<Path, Source> texts, boolean betweenInstructions) {
    private record Changed(Path file, Recompilation script, FunctionPairs pairs) {}

    /**
     * Applies the edit where the run stands, if that can be done.
     *
     * @param keeps if false, it is undone again
     */
    public Verdict apply(boolean keeps) {
        Vm vm = debugged.vm();
        FrameView standing = betweenInstructions ? vm.runningFiber().frame(0) : null;
        return (Verdict) debugged.evaluator().execute(fiber -> {
            Checkpoint before = vm.heap().checkpoint();
            boolean kept = false;
            try {
                Verdict verdict = attempt(fiber, standing, keeps);
                kept = keeps && verdict instanceof Verdict.Swapped;
                return verdict;
            } catch (CannotSwap refusal) {
                return refusal.verdict();
            } finally {
                if (!kept) {
                    vm.heap().restore(before);
                }
                vm.heap().release(before);
            }
        });
    }

    private Verdict attempt(Fiber fiber, @Nullable FrameView standing, boolean keeps) throws CannotSwap {
        LiveCode live = new LiveCode(fiber.vm());
        List<Changed> changes = recompile(fiber, live);
        if (changes.isEmpty()) {
            return new Verdict.Same();
        }
        FrameMoves frames = new FrameMoves(fiber.vm(), standing);
        for (Changed change : changes) {
            frames.plan(change.script, change.pairs, live);
        }
        RestartPoint point = frames.restartPoint();
        if (point != null) {
            return new Verdict.TooLate(point);
        }
        CaptureUpdates captures = new CaptureUpdates(fiber.vm(), live);
        for (Changed change : changes) {
            captures.plan(change.script, change.pairs);
        }
        List<String> names = namesOfChanged(changes);
        if (keeps) {
            frames.prepare();
            changes.forEach(this::swap);
            frames.carryOut();
            captures.carryOut();
        }
        return new Verdict.Swapped(names);
    }

    private List<Changed> recompile(Fiber fiber, LiveCode live) throws CannotSwap {
        List<Changed> changes = new ArrayList<>();
        Set<Path> compiled = new HashSet<>();
        for (CompilationUnit unit : live.units()) {
            LoadedSource loaded = debugged.sources().of(unit.topLevel());
            Path file = loaded.path();
            Source text = file == null ? null : texts.get(file);
            if (file != null && text != null) {
                compiled.add(file);
                if (!text.code().equals(loaded.source().code())) {
                    Recompilation script = new Recompilation(fiber, unit, text);
                    changes.add(new Changed(file, script, new FunctionPairs(script)));
                }
            }
        }
        requireNoneIsWaiting(compiled);
        return changes;
    }

    /** A script is read before its imports run, and compiled only after them. */
    private void requireNoneIsWaiting(Set<Path> compiled) throws CannotSwap {
        Modules modules = Modules.of(debugged.vm());
        List<String> loading = modules == null ? List.of() : modules.namesBeingLoaded();
        for (Map.Entry<Path, Source> text : texts.entrySet()) {
            String name = ByteStrings.toText(text.getValue().name());
            if (!compiled.contains(text.getKey()) && loading.contains(name)) {
                throw new CannotSwap(name + " has been read, and is waiting for its imports to run");
            }
        }
    }

    private static List<String> namesOfChanged(List<Changed> changes) {
        List<String> names = new ArrayList<>();
        for (Changed change : changes) {
            for (FunctionPair pair : change.pairs.all()) {
                if (!pair.old().equals(change.script.old.topLevel())) {
                    if (pair.isChanged()) {
                        names.add(ByteStrings.toText(pair.fresh().header().name()));
                    }
                } else if (change.script.changesTopLevel()) {
                    names.add("the top level of "
                            + ByteStrings.toText(pair.fresh().header().source().name()));
                }
            }
        }
        return names;
    }

    private void swap(Changed change) {
        Prototype topLevel = change.script.old.topLevel();
        CompilationUnit fresh = change.script.fresh;
        running.note(
                change.file,
                topLevel.header().source(),
                fresh.topLevel().header().source());
        debugged.sources().noteApplied(fresh.topLevel().header().source());
        for (FunctionPair pair : change.pairs.all()) {
            if (pair.kind() == FunctionPair.Kind.SAME
                    && !(pair.old().equals(topLevel) && change.script.changesTopLevel())) {
                HotSwap.relabel(pair.old(), pair.fresh());
            } else {
                HotSwap.replace(
                        pair.old(),
                        pair.fresh().header(),
                        pair.fresh().code(),
                        change.pairs.constantsOf(pair.fresh()),
                        !pair.isChanged());
            }
        }
        HotSwap.adopt(
                debugged.vm(), new CompilationUnit(topLevel, fresh.bindings(), fresh.constants(), fresh.features()));
    }
}
