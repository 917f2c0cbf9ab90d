package nuthatch.debugger.lab.event;

/** Whether a thread of a VM is running. An idle one has no call in progress. */
public enum ThreadState {
    IDLE,
    RUNNING,
    SUSPENDED
}
