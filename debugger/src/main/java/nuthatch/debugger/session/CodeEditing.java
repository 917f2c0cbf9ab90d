package nuthatch.debugger.session;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The capability to change the code of a run: fix and continue. */
public interface CodeEditing {
    sealed interface Outcome {}

    /**
     * The run has the new texts, and the listener has heard of a stop in them.
     *
     * @param restarted whether it has gone back, to where a changed call began
     * @param repeated a sentence on what will now happen outside the VM a second time; empty if nothing will
     */
    record Applied(boolean restarted, String repeated) implements Outcome {}

    /** Nothing has changed, because going on would repeat effects outside the VM. The sentence names them. */
    record WouldRepeat(String effects) implements Outcome {}

    /**
     * Nothing has changed.
     *
     * @param reason a clause without a full stop
     * @param inText whether a text has an error, which {@link #runAgain} would meet too
     */
    record Rejected(String reason, boolean inText) implements Outcome {}

    /**
     * Gives a paused run the files as they are now. Every closure of a changed function gets the new code. If a call of
     * one is in progress, the run first goes back to the start of the oldest such call. The edit is part of the history,
     * and ends any future.
     *
     * @param buffers texts to use in place of files
     * @param repeatsEffects whether to go ahead even if that repeats what the run has done outside the VM
     */
    CompletableFuture<Outcome> applyEdits(Map<Path, EditorBuffer> buffers, boolean repeatsEffects);

    /**
     * Ends the run, and debugs its script again from the start. That gets the same typed input, readings of the clock
     * and random numbers, for as long as those last.
     */
    void runAgain(Map<Path, EditorBuffer> buffers);
}
