package nuthatch.vm.runtime;

/** Quirrel's {@code null}. Java's null never stands for a value, only for the lack of one. */
public enum Nil {
    NULL;

    @Override
    public String toString() {
        return "null";
    }
}
