package nuthatch.ide.lab.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import nuthatch.debugger.lab.event.HostPosition;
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
import nuthatch.ide.editing.hosts.DepthGutter;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.editing.indent.IndentKeys;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.HostBreakpoints;
import nuthatch.ide.lab.model.HostCodeChecker;
import nuthatch.ide.lab.model.HostSource;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.LabPage;
import nuthatch.ide.lab.model.Notebook;
import nuthatch.ide.lab.model.Subject;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/** The editor of the current page, or the source of a recording, with what there is to say about the code under it. */
public final class HostPane {
    private static final double MOST_SHARE_OF_REMARKS = 0.45;

    private record Shown(HostSource source, Editor editor, Node scroller) {}

    private final Notebook notebook;
    private final LabModel model;
    private final HostBreakpoints breakpoints = new HostBreakpoints();
    private final HostHelp help = new HostHelp();
    private final Completion completion;
    private final Map<HostSource, Shown> editors = new HashMap<>();
    private final ObjectProperty<List<HostDiagnostic>> remarks = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty changed = new SimpleBooleanProperty();
    private final Label invitation = Labels.styled("", "remark");
    private final Label name = Labels.styled("", "file-name");
    private final BorderPane view;
    private Subscription sourcesOfRecording = Subscription.EMPTY;
    private Shown shown;

    public HostPane(Notebook notebook, LabModel model, Tasks tasks) {
        this.notebook = notebook;
        this.model = model;
        completion = new Completion(help, tasks);
        Button reset = Views.styled(
                new Action("Reset", () -> notebook.reset(page()))
                        .icon(Icon.UNDO)
                        .button(),
                "quiet");
        reset.visibleProperty().bind(changed);
        view = LabNodes.titled(new Region(), Labels.whole("Host", "panel-title"), name, Labels.spring(), reset);
        view.setId("lab-host");
        invitation.setMouseTransparent(true);
        shown = editors.computeIfAbsent(sourceOf(page()), this::open);
        Region under = new RemarksPane(model, remarks, this::putCaretAt).view;
        view.setBottom(under);
        under.maxHeightProperty().bind(view.heightProperty().multiply(MOST_SHARE_OF_REMARKS));

        breakpoints.onToggle(this::passBreakpoints);
        model.checked().subscribe(result -> remarks.set(HostDiagnostic.about(model)));
        model.subject().subscribe(subject -> {
            remarks.set(HostDiagnostic.about(model));
            followSourcesOf(subject);
        });
        model.playback.picture().subscribe(picture -> {
            remarks.set(HostDiagnostic.about(model));
            followRun();
        });
        view.heightProperty().subscribe((before, now) -> followRun());
        under.heightProperty().subscribe((before, now) -> followRun());
        notebook.current().subscribe(this::turnTo);
    }

    public Node view() {
        return view;
    }

    public Editor editor() {
        return shown.editor();
    }

    public void focus() {
        view.applyCss();
        editor().area().requestFocus();
    }

    public void complete() {
        if (shown.source().editable()) {
            completion.request(editor());
        }
    }

    public void toggleBreakpoint() {
        breakpoints.toggle(shown.source(), editor().selection().caret().line());
    }

    /** Shows a place, in whichever file of a recording it is. */
    public void bringIntoSight(HostPosition place) {
        inFileOf(place, () -> bringIntoSight(place.line() - 1));
    }

    private void putCaretAt(HostPosition place) {
        inFileOf(place, () -> {
            editor().reveal(editor().document()
                    .clamp(new Position(Math.max(0, place.line() - 1), Math.max(0, place.column() - 1))));
            focus();
        });
    }

    private void inFileOf(HostPosition place, Runnable action) {
        if (model.subject().getValue() instanceof Subject.Recorded recorded) {
            Tasks.forget(recorded.recording().showSource(place.file()).thenRun(action));
        } else {
            action.run();
        }
    }

    /** Scrolls only if it must, and leaves the caret alone. */
    private void bringIntoSight(int line) {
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
        Picture picture = model.playback.picture().getValue();
        if (picture != null) {
            boolean toMistake =
                    picture.moment() == Picture.Moment.END && !remarks.get().isEmpty();
            HostPosition place = toMistake ? remarks.get().get(0).place() : picture.place();
            if (place.file().equals(shown.source().file())) {
                bringIntoSight(place.line() - 1);
            }
        }
    }

    private LabPage page() {
        return notebook.current().getValue();
    }

    private HostSource sourceOf(LabPage page) {
        return new HostSource("", notebook.documentOf(page), page.kind() != LabPage.Kind.RECORDING);
    }

    private void turnTo(LabPage page) {
        show(sourceOf(page));
        if (page.kind() != LabPage.Kind.RECORDING) {
            model.load(editor().document(), page.kind() == LabPage.Kind.OWN);
            model.atCaret.moveTo(editor().selection().caret().line() + 1);
            // Starting a program runs it to its end once, for the slider, so only the Lab's own start unasked.
            if (page.isBuiltIn()
                    && notebook.isPristine(page)
                    && !page.original().isEmpty()) {
                model.playback.goTo(0);
            }
        }
    }

    /** The editors of a recording, and their breakpoints, last as long as it is on show. */
    private void followSourcesOf(Subject subject) {
        sourcesOfRecording.unsubscribe();
        sourcesOfRecording = subject instanceof Subject.Recorded recorded
                ? recorded.recording().source().subscribe(this::show).and(this::dropRecordedSources)
                : Subscription.EMPTY;
    }

    private void dropRecordedSources() {
        breakpoints.forget(source -> !source.editable());
        for (Shown each : List.copyOf(editors.values())) {
            if (!each.source().editable() && !each.equals(shown)) {
                editors.remove(each.source());
                each.editor().dispose();
            }
        }
    }

    private void show(@Nullable HostSource source) {
        if (source != null) {
            boolean hadKeyboard = editor().area().isFocused();
            shown = editors.computeIfAbsent(source, this::open);
            view.setCenter(new StackPane(shown.scroller(), invitation));
            name.setText(source.document().origin().name());
            noteChange();
            if (hadKeyboard) {
                focus();
            }
        }
    }

    private Shown open(HostSource source) {
        var marks = new HostMarks(source, model, remarks, breakpoints);
        List<EditorFeature> features = new ArrayList<>(List.of(marks, new LineNumbers()));
        if (page().kind() == LabPage.Kind.OWN) {
            features.add(new DepthGutter(model.checked().map(HostCodeChecker.Result::paths)));
        }
        features.addAll(List.of(new HostHighlighting(), new BracketMatching(), new Hover(marks, help)));
        if (source.editable()) {
            features.add(0, completion);
            features.addAll(List.of(new PairKeys(), new IndentKeys()));
        }
        Document document = source.document();
        document.onEdit(edit -> {
            model.edited(document);
            noteChange();
        });
        var editor = new Editor(document, features);
        editor.area().setEditable(source.editable());
        document.caretProperty()
                .subscribe((before, now) ->
                        model.atCaret.moveTo(editor.selection().caret().line() + 1));
        return new Shown(source, editor, new VirtualizedScrollPane<>(editor.area()));
    }

    private void noteChange() {
        HostSource source = shown.source();
        changed.set(page().lesson() != null && !notebook.isPristine(page()));
        invitation.setText(
                source.editable() ? "Type or paste your C++ here." : "The recording does not hold this file.");
        invitation.setVisible(source.document().lineCount() == 1
                && source.document().line(0).content().isEmpty());
        passBreakpoints();
    }

    private void passBreakpoints() {
        model.playback.setBreakpoints(breakpoints.in(
                source -> shown.source().editable() ? source.equals(shown.source()) : !source.editable()));
    }
}
