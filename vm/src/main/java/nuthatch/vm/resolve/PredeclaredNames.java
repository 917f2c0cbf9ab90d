package nuthatch.vm.resolve;

/** The names that a source can use without declaring them. */
public interface PredeclaredNames {
    PredeclaredNames NONE = new PredeclaredNames() {
        @Override
        public boolean isBound(String name) {
            return false;
        }

        @Override
        public boolean isGlobal(String name) {
            return false;
        }
    };

    /** Whether the host binds this name for this source, as it does with imports and the base library. */
    boolean isBound(String name);

    /** Whether an earlier source has declared this global constant or enum. */
    boolean isGlobal(String name);
}
