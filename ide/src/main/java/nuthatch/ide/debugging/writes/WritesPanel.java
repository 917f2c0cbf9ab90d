package nuthatch.ide.debugging.writes;

import java.util.List;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Dock;
import nuthatch.ide.shell.layout.Lazy;
import nuthatch.ide.shell.layout.Panel;

/** Puts the writes of a variable into the dock, once they are first asked for. */
public final class WritesPanel {
    private static final double HEIGHT = 240;

    private record Made(Writes writes, Action show) {}

    private final DebugModel debugger;
    private final Lazy<Made> made;

    public WritesPanel(DebugModel debugger, Dock dock, Tasks tasks) {
        this.debugger = debugger;
        made = new Lazy<>(() -> {
            var writes = new Writes(debugger, tasks);
            var panel = new Panel("Writes", new WritesPane(debugger, writes).view(), List.of());
            writes.list.subscribe(list -> dock.setNeededHeight(panel, list == null ? 0 : HEIGHT));
            return new Made(writes, dock.add(panel));
        });
    }

    public Action listFor(DebugVariable variable) {
        return new Action("List All Writes", () -> {
                    made.get().writes.listFor(variable);
                    made.get().show.run();
                })
                .icon(Icon.PLOT)
                .shortcutOfControls("L")
                .enabledWhen(debugger.focus()
                        .map(focus -> focus.stop().timeline() != null)
                        .orElse(false));
    }
}
