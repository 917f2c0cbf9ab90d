package nuthatch.vm.runtime;

/** A place in a function's code, which the compiler may refer to before it knows where it is. */
public final class Label {
    private int position = -1;

    public void placeAt(int instruction) {
        position = instruction;
    }

    int position() {
        return position;
    }
}
