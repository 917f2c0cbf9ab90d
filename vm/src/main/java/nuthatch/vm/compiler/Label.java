package nuthatch.vm.compiler;

/** A place in a function's code, which a branch may name before it is known where that is. */
final class Label {
    /** Set by {@link CodeBuilder#place}. */
    int position = -1;
}
