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
}
