package nuthatch.benchmarks;

/** A run has failed, or its result is wrong. */
final class BadMeasurement extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadMeasurement(String message) {
        super(message);
    }
}
