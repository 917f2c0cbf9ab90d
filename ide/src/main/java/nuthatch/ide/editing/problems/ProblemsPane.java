package nuthatch.ide.editing.problems;

import java.util.List;
import java.util.SortedMap;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.layout.Deferred;
import nuthatch.ide.shell.layout.Dock;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.vm.syntax.Diagnostic.Severity;

/** The list of problems, and their count in the status bar. */
public final class ProblemsPane {
    private final ProblemList list;
    private final IntegerProperty count = new SimpleIntegerProperty();
    private final ObjectProperty<Icon> gravest = new SimpleObjectProperty<>(Icon.CHECK);
    private final Panel panel;

    /** It also has the project checked. */
    public ProblemsPane(Problems problems, Workspace workspace, Tasks tasks, LanguageSupport language, Store state) {
        list = new ProblemList(
                workspace,
                problems,
                tasks,
                language,
                state.property("problems", ProblemChoices.class, ProblemChoices.NONE));
        panel = new Panel("Problems", new Deferred(() -> new ProblemsView(list, workspace)), List.of(), count);
        list.onChange(() -> {
            SortedMap<Severity, Integer> counts = list.counts();
            count.set(counts.values().stream().mapToInt(Integer::intValue).sum());
            gravest.set(counts.isEmpty() ? Icon.CHECK : ProblemRule.iconOf(counts.lastKey()));
        });
    }

    public Panel panel() {
        return panel;
    }

    /** A button that counts the problems, and shows their list in the dock that has it. */
    public Node indicator(Dock dock) {
        var button = new Button();
        button.getStyleClass().setAll("indicator");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setFocusTraversable(false);
        button.setOnAction(event -> dock.show(panel));
        count.subscribe(number ->
                button.setText(number.intValue() == 0 ? "No problems" : Phrases.count(number.intValue(), "problem")));
        gravest.subscribe(icon -> button.setGraphic(icon.node(14)));
        return button;
    }
}
