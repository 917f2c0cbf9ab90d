package nuthatch.debugger.lab.event;

/**
 * Tells one thread from all others in a run. Each thread has a stack of its own.
 *
 * @param vm the VM that it belongs to, counted from 0 in the order of opening
 * @param identity that of the thread as a value
 */
public record ThreadId(int vm, long identity) {}
