package nuthatch.debugger.lab.event;

/** Where text is printed: C's {@code stdout} and the VM's print function, or {@code stderr} and its error function. */
public enum OutputChannel {
    OUTPUT,
    ERRORS
}
