package nuthatch.vm.compiler;

/** Whether a function is pure, as far as that can be told without running the script that makes it. */
public enum Purity {
    PURE,
    IMPURE,
    UNKNOWN;

    public static Purity of(boolean pure) {
        return pure ? PURE : IMPURE;
    }
}
