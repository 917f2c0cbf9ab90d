package nuthatch.ide.lab.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.brackets.BracketMatching;
import nuthatch.ide.editing.brackets.PairKeys;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.editing.complete.Completion;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.LineNumbers;
import nuthatch.ide.editing.highlight.HostHighlighting;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.editing.indent.IndentKeys;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.HostBreakpoints;
import nuthatch.ide.lab.model.LabPage;
import nuthatch.ide.lab.model.Notebook;
import nuthatch.ide.lab.model.Playback;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;

/** The editor of the current page, with what there is to say about its code under it. */
public final class HostPane {
    private static final double MOST_SHARE_OF_REMARKS = 0.45;

    private final Notebook notebook;
    private final Playback playback;
    private final HostBreakpoints breakpoints = new HostBreakpoints();
    private final Completion completion;
    private final List<EditorFeature> features;
    private final Map<Document, VirtualizedScrollPane<CodeArea>> scrollers = new HashMap<>();
    private final Map<Document, Editor> editors = new HashMap<>();
    private final BooleanProperty changed = new SimpleBooleanProperty();
    private final VBox remarks = Views.styled(new VBox(), "remarks");
    private final ScrollPane remarksScroller = Views.scrolling(remarks);
    private final Label invitation = Labels.styled("Type or paste your C++ here.", "remark");
    private final Label name = Labels.styled("", "file-name");
    private final BorderPane view;

    public HostPane(Notebook notebook, Playback playback, Tasks tasks) {
        this.notebook = notebook;
        this.playback = playback;
        var help = new HostHelp();
        var marks = new HostMarks(playback, breakpoints);
        completion = new Completion(help, tasks);
        features = List.of(
                completion,
                marks,
                new LineNumbers(),
                new HostHighlighting(),
                new BracketMatching(),
                new PairKeys(),
                new Hover(marks, help),
                new IndentKeys());
        Button reset = Views.styled(
                new Action("Reset", () -> notebook.reset(page()))
                        .icon(Icon.UNDO)
                        .button(),
                "quiet");
        reset.visibleProperty().bind(changed);
        view = LabNodes.titled(new Region(), Labels.whole("Host", "panel-title"), name, Labels.spring(), reset);
        view.setId("lab-host");
        invitation.setMouseTransparent(true);
        view.setBottom(remarksScroller);
        remarksScroller.maxHeightProperty().bind(view.heightProperty().multiply(MOST_SHARE_OF_REMARKS));
        remarksScroller.prefViewportHeightProperty().bind(remarks.heightProperty());

        breakpoints.onToggle(this::passBreakpoints);
        playback.problem().subscribe(problem -> showRemarks());
        playback.picture().subscribe(picture -> {
            showRemarks();
            followRun();
        });
        view.heightProperty().subscribe((before, now) -> followRun());
        remarksScroller.heightProperty().subscribe((before, now) -> followRun());
        notebook.current().subscribe(this::turnTo);
    }

    public Node view() {
        return view;
    }

    public Editor editor() {
        return editors.computeIfAbsent(notebook.documentOf(page()), this::open);
    }

    public void focus() {
        view.applyCss();
        editor().area().requestFocus();
    }

    public void complete() {
        completion.request(editor());
    }

    public void toggleBreakpoint() {
        breakpoints.toggle(editor().document(), editor().selection().caret().line());
    }

    /** Scrolls only if it must, and leaves the caret alone. */
    public void bringIntoSight(int line) {
        // Panes come and go with the same picture, so the height is known only after their layout.
        Platform.runLater(() -> {
            if (view.getScene() != null && view.getScene().getWindow().isShowing()) {
                view.getScene().getRoot().applyCss();
                view.getScene().getRoot().layout();
                int last = editor().document().lineCount() - 1;
                CodeArea area = editor().area();
                for (int near : new int[] {line + 2, line - 1, line}) {
                    area.showParagraphInViewport(Math.max(0, Math.min(last, near)));
                    area.layout();
                }
            }
        });
    }

    /** At the end of a run, what matters is its last mistake. */
    private void followRun() {
        Picture picture = playback.picture().getValue();
        if (picture != null) {
            List<HostDiagnostic> all = HostDiagnostic.about(playback);
            boolean toMistake = picture.moment() == Picture.Moment.END && !all.isEmpty();
            bringIntoSight(toMistake ? all.get(0).line() : picture.place().line() - 1);
        }
    }

    private LabPage page() {
        return notebook.current().getValue();
    }

    private void turnTo(LabPage page) {
        Document document = notebook.documentOf(page);
        playback.load(document);
        passBreakpoints();
        view.setCenter(new StackPane(
                scrollers.computeIfAbsent(document, first -> new VirtualizedScrollPane<>(editor().area())),
                invitation));
        name.setText(page.fileName());
        noteChange(page);
        // Starting a program runs it to its end once, for the slider, so only the Lab's own start unasked.
        if (page.isBuiltIn() && notebook.isPristine(page) && !page.original().isEmpty()) {
            playback.goTo(0);
        }
    }

    private Editor open(Document document) {
        LabPage page = page();
        document.onEdit(edit -> {
            playback.edited(document);
            passBreakpoints();
            noteChange(page);
        });
        return new Editor(document, features);
    }

    private void noteChange(LabPage page) {
        changed.set(page.kind() != LabPage.Kind.OWN && !notebook.isPristine(page));
        Document document = notebook.documentOf(page);
        invitation.setVisible(
                document.lineCount() == 1 && document.line(0).content().isEmpty());
    }

    private void passBreakpoints() {
        playback.setBreakpoints(breakpoints.linesIn(notebook.documentOf(page())));
    }

    private void showRemarks() {
        remarks.getChildren().clear();
        for (HostDiagnostic remark : HostDiagnostic.about(playback)) {
            Node row = remark.view();
            row.setOnMouseClicked(event -> {
                editor().reveal(editor().document()
                        .clamp(new Position(remark.line(), remark.place().column() - 1)));
                focus();
            });
            remarks.getChildren().add(row);
        }
        Views.show(remarksScroller, !remarks.getChildren().isEmpty());
    }
}
