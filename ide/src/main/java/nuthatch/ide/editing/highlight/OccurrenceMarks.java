package nuthatch.ide.editing.highlight;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.editor.DocumentHighlight;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/**
 * Marks the places in a script that mean the same as the name that the caret has been moved to. An edit removes the marks, and
 * typing asks for none, so a key costs nothing more.
 */
public final class OccurrenceMarks implements EditorFeature {
    private static final Duration REST = Duration.ofMillis(200);

    private final LanguageSupport language;
    private final Tasks tasks;

    public OccurrenceMarks(LanguageSupport language, Tasks tasks) {
        this.language = language;
        this.tasks = tasks;
    }

    @Override
    public Subscription install(Editor editor) {
        var marks = new Marks(editor);
        editor.styling().add(marks);
        editor.onEdit(edit -> marks.edited(edit.insertedEnd()));
        return editor.caretProperty()
                .subscribe((before, now) -> marks.caretMoved())
                .and(() -> marks.moves++);
    }

    private static Map<Integer, List<Styling.Span>> byLine(List<DocumentHighlight> places) {
        return places.stream()
                .collect(Collectors.groupingBy(
                        each -> each.place().start().line(),
                        Collectors.mapping(
                                each -> new Styling.Span(
                                        each.place().start().column(),
                                        each.place().end().column(),
                                        each.isWrite() ? "written-here" : "read-here"),
                                Collectors.toList())));
    }

    /** Those of one editor. It asks one question at a time. */
    private final class Marks implements Styling.Layer {
        private final Editor editor;
        private Map<Integer, List<Styling.Span>> spans = Map.of();

        /** Counts the edits and the moves of the caret, so that an answer from before one is dropped. */
        private long moves;

        private @Nullable Position typedTo;
        private boolean asking;

        Marks(Editor editor) {
            this.editor = editor;
        }

        @Override
        public List<Styling.Span> spans(int line) {
            return spans.getOrDefault(line, List.of());
        }

        void edited(Position end) {
            moves++;
            spans = Map.of();
            typedTo = end;
        }

        void caretMoved() {
            long awaited = ++moves;
            if (!isOnMark()) {
                show(Map.of());
            }
            tasks.after(REST, () -> {
                if (moves == awaited) {
                    look();
                }
            });
        }

        private void look() {
            Position caret = editor.caretProperty().getValue();
            if (caret.equals(typedTo)) {
                return;
            }
            typedTo = null;
            // Marks would be taken for more selections.
            if (!editor.selection().isEmpty() || editor.selections().size() > 1) {
                show(Map.of());
            } else if (!asking && !isOnMark() && editor.document().isScript() && mayBeOnName(caret)) {
                ask(caret);
            }
        }

        private void ask(Position caret) {
            long asked = moves;
            asking = true;
            Tasks.forget(language.ask(editor.document(), (analysis, snapshot) -> {
                        List<DocumentHighlight> places = analysis.highlights(snapshot, caret);
                        return byLine(places.size() > 1 ? places : List.of());
                    })
                    .whenComplete((found, fault) -> asking = false)
                    .thenAccept(found -> {
                        if (moves == asked) {
                            show(found);
                        } else if (editor.area().getScene() != null) {
                            caretMoved();
                        }
                    }));
        }

        private void show(Map<Integer, List<Styling.Span>> now) {
            if (!spans.equals(now)) {
                spans = now;
                editor.styling().refresh();
            }
        }

        private boolean isOnMark() {
            Position caret = editor.caretProperty().getValue();
            return spans(caret.line()).stream()
                    .anyMatch(span -> span.start() <= caret.column() && caret.column() <= span.end());
        }

        /** A string can be a key. */
        private boolean mayBeOnName(Position caret) {
            return editor.document().tokens().on(caret.line()).stream()
                    .filter(token -> token.start() <= caret.column() && caret.column() <= token.end())
                    .anyMatch(token -> token.kind() == TokenKind.IDENTIFIER || token.kind() == TokenKind.STRING);
        }
    }
}
