package nuthatch.debugger.session;

import java.util.concurrent.CompletableFuture;

/** The capability to show the raw slots of the VM stack, temporaries included, while the script is paused. */
public interface StackSlots {
    /** A thread's VM stack by frame, innermost first. Below the frames of the call stack lies the host's. */
    CompletableFuture<ListPage<FrameSlots>> stack(int threadId, int start, int count);

    /** One frame's part of the VM stack. */
    CompletableFuture<FrameSlots> slots(int frameId);
}
