package nuthatch.ide.editing.format;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Action;
import nuthatch.vm.analysis.format.Formatted;
import nuthatch.vm.analysis.format.ScriptFormatter;
import nuthatch.vm.analysis.text.Text;

/** Formats open scripts in the background. One that is edited meanwhile is left as it is. */
public final class Formatting {
    private final Tasks tasks;
    private final Consumer<String> complain;
    private final ObjectProperty<Boolean> onSave;

    public Formatting(Tasks tasks, Store settings, Consumer<String> complain) {
        this.tasks = tasks;
        this.complain = complain;
        onSave = settings.property("formatOnSave", Boolean.class, false);
    }

    public Action formatAction(EditorTabs tabs) {
        return tabs.scriptAction("Format Document", editor -> Tasks.forget(format(editor.document(), complain)))
                .shortcut("Shift+Alt+F");
    }

    public Action onSaveAction() {
        return new Action("Format on Save", () -> onSave.set(!onSave.get())).checkedWhen(onSave);
    }

    /** A script with a syntax error is saved as it is, and the editor shows the error already. */
    public CompletableFuture<?> beforeSaving(Document document) {
        return onSave.get() && document.isScript() ? format(document, refusal -> {}) : completedFuture(true);
    }

    private CompletableFuture<?> format(Document document, Consumer<String> refuse) {
        Text text = document.text();
        long revision = document.checkpoint();
        Path file = document.origin() instanceof Origin.OnDisk saved ? saved.path() : null;
        return tasks.inBackground(() -> ScriptFormatter.format(text, file)).thenAccept(result -> {
            if (result instanceof Formatted.Refused refused) {
                refuse.accept("Not formatted, because of line %d: %s".formatted(refused.line(), refused.error()));
            } else if (result instanceof Formatted.Done done && document.revision() == revision) {
                Respacing.apply(document, done.text());
            }
        });
    }
}
