package nuthatch.ide.startup.welcome;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.KeyNames;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Scrollers;

/** Ways to start, and the examples. */
public final class WelcomePage {
    private static final double WIDTH_FOR_TWO_CARDS = 580;
    private static final int RECENT_SHOWN = 5;

    private final Workspace workspace;
    private final Breakpoints breakpoints;
    private final Consumer<Boolean> showDiagram;

    public WelcomePage(Workspace workspace, Breakpoints breakpoints, Consumer<Boolean> showDiagram) {
        this.workspace = workspace;
        this.breakpoints = breakpoints;
        this.showDiagram = showDiagram;
    }

    /** Adds the examples to the Help menu, so that they can be opened after the page has gone. */
    public void addActions(Actions actions) {
        actions.add(
                MainMenu.HELP,
                Stream.of(Example.values())
                        .map(example -> new Action(
                                        "Example: " + example.title,
                                        () -> open(example, KeyNames.in(actions.bindings(), example.code())))
                                .icon(example.icon))
                        .toArray(Action[]::new));
    }

    public Node view(Supplier<List<Path>> recentProjects, Action openLab, Action... waysToStart) {
        var names = new VBox(
                Labels.styled("Nuthatch", "product"), Labels.styled("Write Quirrel, and watch it run.", "tagline"));
        names.setAlignment(Pos.CENTER_LEFT);
        var masthead = styled(new HBox(Icon.NUTHATCH.node(88), names), "masthead");
        var start = styled(new HBox(), "start");
        Stream.of(waysToStart).map(WelcomePage::startButton).forEach(start.getChildren()::add);

        var page = styled(
                new VBox(
                        masthead,
                        start,
                        recent(recentProjects),
                        KeyNames.follow(Labels.styled("Or open an example, and press F5 to debug it", "section")),
                        cards(),
                        Labels.styled("Embedding Quirrel?", "section"),
                        card(
                                Icon.LAB,
                                openLab.title(),
                                "Watch the C stack API work, in lessons or in your own code",
                                openLab::run)),
                "page");
        return styled(Scrollers.filledBy(new StackPane(page)), "welcome");
    }

    private Node recent(Supplier<List<Path>> projects) {
        var row = styled(new FlowPane(), "recent");
        row.managedProperty().bind(row.visibleProperty());
        workspace.folderProperty().subscribe(open -> {
            row.getChildren().setAll(Labels.styled("Recent", "remark"));
            projects.get().stream().limit(RECENT_SHOWN).map(this::link).forEach(row.getChildren()::add);
            row.setVisible(row.getChildren().size() > 1);
        });
        return row;
    }

    private Node link(Path folder) {
        var link = new Hyperlink(new Origin.OnDisk(folder).name(), Icon.FOLDER.node());
        link.setMnemonicParsing(false);
        link.setTooltip(new Tooltip(folder.toString()));
        link.setOnAction(event -> workspace.open(folder));
        return link;
    }

    private Node cards() {
        var grid = styled(new GridPane(), "cards");
        List<Node> cards = Stream.of(Example.values())
                .map(example -> card(
                        example.icon,
                        example.title,
                        example.summary,
                        () -> open(example, KeyNames.in(grid, example.code()))))
                .toList();
        grid.getChildren().setAll(cards);
        grid.widthProperty()
                .map(width -> width.doubleValue() == 0 || width.doubleValue() >= WIDTH_FOR_TWO_CARDS ? 2 : 1)
                .subscribe(inARow -> {
                    var column = new ColumnConstraints();
                    column.setPercentWidth(100.0 / inARow);
                    grid.getColumnConstraints().setAll(Collections.nCopies(inARow, column));
                    for (int index = 0; index < cards.size(); index++) {
                        GridPane.setConstraints(cards.get(index), index % inARow, index / inARow);
                    }
                });
        return grid;
    }

    private static Node card(Icon icon, String title, String summary, Runnable effect) {
        var words = new VBox(Labels.styled(title, "card-title"), Labels.styled(summary, "remark"));
        var content = styled(new HBox(styled(new StackPane(icon.node(20)), "tile"), words), "card-content");
        var card = styled(new Button("", content), "example");
        card.setAccessibleText(title);
        card.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        card.setOnAction(event -> effect.run());
        return card;
    }

    private static Node startButton(Action action) {
        Button button = action.button();
        Label keys = Labels.styled("", "keys");
        keys.textProperty().bind(action.keysProperty());
        var content = new HBox(button.getGraphic(), new Label(action.title()), keys);
        button.setGraphic(styled(content, "start-content"));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        return button;
    }

    /** The code is the example's, with the names of the user's keys. */
    private void open(Example example, String code) {
        Document document = workspace.create(example.stem(), code);
        example.breakpointLines().forEach(line -> breakpoints.toggle(document, line));
        showDiagram.accept(example == Example.CLOSURES);
    }

    private static <T extends Node> T styled(T node, String styleClass) {
        node.getStyleClass().add(styleClass);
        return node;
    }
}
