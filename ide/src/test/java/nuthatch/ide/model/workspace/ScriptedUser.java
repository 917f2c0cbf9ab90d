package nuthatch.ide.model.workspace;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import nuthatch.ide.model.workspace.Prompts.Conflict;
import nuthatch.ide.model.workspace.Prompts.Unsaved;

/** Gives the answers that a test has lined up, and fails at a question that it did not expect. */
public final class ScriptedUser implements Prompts, FilePicker {
    public final List<String> told = new ArrayList<>();
    public final List<String> asked = new ArrayList<>();
    private final Queue<Object> answers = new ConcurrentLinkedQueue<>();

    /** A path for a picker, or an answer of {@link Prompts}. A picker with no path lined up is cancelled. */
    public void willAnswer(Object... inOrder) {
        Collections.addAll(answers, inOrder);
    }

    public boolean hasAnsweredAll() {
        return answers.isEmpty();
    }

    @Override
    public Unsaved askAboutUnsaved(String name) {
        return (Unsaved) answers.remove();
    }

    @Override
    public Conflict askAboutConflict(String name) {
        return (Conflict) answers.remove();
    }

    @Override
    public boolean offerOtherEncoding(String what, String why) {
        tellFailure(what, why);
        return answers.peek() instanceof Charset;
    }

    @Override
    public Optional<Charset> askForEncoding(String name) {
        return Optional.of((Charset) answers.remove());
    }

    @Override
    public boolean confirm(String question, String detail, String verb) {
        asked.add(question + " " + detail);
        return (Boolean) answers.remove();
    }

    @Override
    public Reach askAboutOutside(String question, String detail, List<String> paths) {
        asked.add(question + " " + paths);
        return (Reach) answers.remove();
    }

    @Override
    public void tellFailure(String what, String why) {
        told.add(what + ": " + why);
    }

    @Override
    public List<Path> filesToOpen(Path start) {
        return nextPath().stream().toList();
    }

    @Override
    public Optional<Path> folderToOpen(Path start) {
        return nextPath();
    }

    @Override
    public Optional<Path> fileToSave(Path start, String suggestedName) {
        return nextPath();
    }

    private Optional<Path> nextPath() {
        return Optional.ofNullable((Path) answers.poll());
    }
}
