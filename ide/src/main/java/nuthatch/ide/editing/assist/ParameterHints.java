package nuthatch.ide.editing.assist;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.geometry.VPos;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import nuthatch.ide.editing.callout.Callout;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.editor.SignatureHelp;
import nuthatch.vm.analysis.text.Position;

/** Shows the parameters of a call above it, from when its parenthesis or a comma is typed until the caret leaves it. */
public final class ParameterHints implements EditorFeature {
    private final LanguageSupport language;
    private final Map<Editor, Hint> hints = new HashMap<>();

    public ParameterHints(LanguageSupport language) {
        this.language = language;
    }

    @Override
    public Subscription install(Editor editor) {
        var hint = new Hint(editor);
        hints.put(editor, hint);
        editor.area().addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().equals("(") || event.getCharacter().equals(",")) {
                hint.open();
            }
        });
        editor.area().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !event.isConsumed()) {
                hint.close();
            }
        });
        Subscription caretMoves = editor.caretProperty().subscribe((before, now) -> hint.update());
        return () -> {
            caretMoves.unsubscribe();
            hints.remove(editor);
            hint.close();
            hint.callout.dispose();
        };
    }

    public void request(Editor editor) {
        requireNonNull(hints.get(editor)).open();
    }

    /** The hint of one editor. It asks one question at a time, and asks again if the caret has moved meanwhile. */
    private final class Hint {
        private final Editor editor;
        private final Callout callout;
        private List<SignatureHelp> shown = List.of();
        private int line;
        private boolean wanted;
        private boolean asking;
        private boolean stale;

        Hint(Editor editor) {
            this.editor = editor;
            callout = new Callout(editor, VPos.TOP, this::close);
        }

        void open() {
            wanted = editor.document().origin().isScript();
            update();
        }

        void close() {
            wanted = false;
            shown = List.of();
            callout.hide();
        }

        void update() {
            stale = true;
            if (wanted && !asking) {
                asking = true;
                // Ask later, when the key that led here has been typed.
                Platform.runLater(this::ask);
            }
        }

        private void ask() {
            stale = false;
            Position caret = editor.caretProperty().getValue();
            Tasks.forget(
                    language.ask(editor.document(), (analysis, snapshot) -> analysis.signatureHelp(snapshot, caret))
                            .whenComplete((help, fault) -> asking = false)
                            .thenAccept(help -> {
                                if (stale) {
                                    update();
                                } else if (wanted) {
                                    show(help);
                                }
                            }));
        }

        private void show(List<SignatureHelp> help) {
            if (help.isEmpty()) {
                close();
                return;
            }
            if (!help.equals(shown)) {
                callout.content().setAll(help.stream().map(DescriptionCards::of).toList());
                shown = help;
            }
            Position caret = editor.selection().caret();
            if (!callout.isShowing() || caret.line() != line) {
                line = caret.line();
                callout.show(new Position(
                        line, editor.document().line(line).indentation().length()));
            }
        }
    }
}
