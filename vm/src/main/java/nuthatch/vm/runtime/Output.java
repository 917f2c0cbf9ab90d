package nuthatch.vm.runtime;

/** Where a VM's {@code print} and {@code error} write. Both get byte strings. */
public interface Output {
    Output NONE = new Output() {
        @Override
        public void print(String bytes) {}

        @Override
        public void error(String bytes) {}
    };

    void print(String bytes);

    void error(String bytes);

    /** Tells a person something that is no part of the script's output. It may be dropped where nobody is watching. */
    default void warn(String bytes) {
        error(bytes);
    }

    /** A line on how the run is set up, which is no part of the script's output. Only a debugger's console shows it. */
    default void note(String bytes) {}
}
