package nuthatch.debugger.dap;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.CodeEditing;
import nuthatch.debugger.session.CodeEditing.Applied;
import nuthatch.debugger.session.CodeEditing.Rejected;
import nuthatch.debugger.session.RequestRefused;
import org.eclipse.lsp4j.debug.RestartFrameArguments;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The requests that run a call again, with its old code or with what the files now hold. */
final class EditRequests {
    /** With {@code orRunAgain}, an edit that cannot be swapped in starts the script again on the same inputs. */
    record ApplyEditsArguments(@Nullable Boolean orRunAgain) {}

    record ApplyEditsResponse(boolean restarted, boolean ranAgain) {}

    private final CurrentSession session;

    EditRequests(CurrentSession session) {
        this.session = session;
    }

    @JsonRequest
    CompletableFuture<Void> restartFrame(RestartFrameArguments frame) {
        return session.get().with(Capability.HISTORY, history -> history.restartFrame(frame.getFrameId()));
    }

    /**
     * The protocol has no such request, so this one is our own. It asks no question before effects are repeated: the
     * script stops before any is, and the console names them.
     */
    @JsonRequest
    CompletableFuture<ApplyEditsResponse> applyEdits(@Nullable ApplyEditsArguments arguments) {
        boolean mayRunAgain = arguments != null && Boolean.TRUE.equals(arguments.orRunAgain);
        return session.get()
                .with(
                        Capability.CODE_EDITING,
                        editing -> editing.applyEdits(Map.of(), true)
                                .thenApply(outcome -> outcome instanceof Applied applied
                                        ? new ApplyEditsResponse(applied.restarted(), false)
                                        : runAgainOrRefuse(editing, (Rejected) outcome, mayRunAgain)));
    }

    private static ApplyEditsResponse runAgainOrRefuse(CodeEditing editing, Rejected rejected, boolean mayRunAgain) {
        if (rejected.inText()) {
            throw new RequestRefused(rejected.reason());
        } else if (!mayRunAgain) {
            throw new RequestRefused(rejected.reason()
                    + "; with `orRunAgain` the script starts again on the same input, clock and random numbers");
        }
        editing.runAgain(Map.of());
        return new ApplyEditsResponse(false, true);
    }
}
