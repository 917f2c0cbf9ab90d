package nuthatch.debugger.edit;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Source;

/** The text of each edited file that the run has where it stands. That lies in the heap, and so goes back in time. */
public final class RunningTexts {
    /** Hears that the run has come to another text of a file. */
    public interface Listener {
        void changed(Source before, Source after);
    }

    private static final UserPointer KEY = new UserPointer(RunningTexts.class);

    private final Vm vm;

    /** For each file that has ever been edited, its text before that. */
    private final Map<Path, Source> originals = new LinkedHashMap<>();

    private final Map<Path, Source> reported = new HashMap<>();

    public RunningTexts(Vm vm) {
        this.vm = vm;
    }

    void note(Path file, Source before, Source after) {
        if (!(vm.internals().get(KEY) instanceof Table)) {
            vm.internals().put(KEY, new Table(vm.heap()));
        }
        ((Table) Objects.requireNonNull(vm.internals().get(KEY))).put(new UserPointer(file), new UserPointer(after));
        originals.putIfAbsent(file, before);
        reported.putIfAbsent(file, before);
    }

    /** Tells of each file whose text is another than when this was last called, and says whether there is any. */
    public boolean report(Listener listener) {
        boolean any = false;
        for (Map.Entry<Path, Source> original : originals.entrySet()) {
            Source now = vm.internals().get(KEY) instanceof Table edited
                            && edited.get(new UserPointer(original.getKey())) instanceof UserPointer text
                    ? (Source) Objects.requireNonNull(text.target())
                    : original.getValue();
            Source before = Objects.requireNonNull(reported.put(original.getKey(), now));
            if (!before.equals(now)) {
                listener.changed(before, now);
                any = true;
            }
        }
        return any;
    }
}
