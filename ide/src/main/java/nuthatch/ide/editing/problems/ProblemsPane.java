package nuthatch.ide.editing.problems;

import java.util.Comparator;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import nuthatch.icons.Icon;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.layout.Dock;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.PlaceList;
import nuthatch.vm.analysis.text.Position;

/** The list of problems, and their count in the status bar. */
public final class ProblemsPane {
    private final Problems problems;
    private final Panel panel;

    public ProblemsPane(Problems problems, Workspace workspace) {
        this.problems = problems;
        var list = new PlaceList<>(
                problems.all(),
                ProblemsPane::describe,
                problem -> workspace.show(problem.location()),
                Labels.placeholder(
                        Icon.CHECK, "No problems. Errors and warnings in open files are listed here as you type."));
        list.setId("problems");
        list.setAccessibleText("Problems");
        panel = new Panel("Problems", list, List.of(), Bindings.size(problems.all()));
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
        Runnable update = () -> {
            int count = problems.all().size();
            button.setText(count == 0 ? "No problems" : Phrases.count(count, "problem"));
            button.setGraphic(problems.all().stream()
                    .max(Comparator.comparing(problem -> problem.diagnostic().severity()))
                    .map(Problem::icon)
                    .orElse(Icon.CHECK)
                    .node(14));
        };
        update.run();
        problems.all().subscribe(update);
        return button;
    }

    private static PlaceList.Row describe(Problem problem) {
        Position start = problem.start().position();
        int column = problem.document().line(start.line()).content().codePointCount(0, start.column());
        String place = problem.document().origin().name() + ":" + (start.line() + 1) + ":" + (column + 1);
        String text =
                problem.message() + problem.help().map(help -> "  —  " + help).orElse("");
        return new PlaceList.Row(problem.icon(), text.replace('\n', ' '), place);
    }
}
