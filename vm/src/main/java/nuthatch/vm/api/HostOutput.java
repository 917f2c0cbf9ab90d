package nuthatch.vm.api;

import nuthatch.vm.runtime.Output;
import org.jspecify.annotations.Nullable;

/** A host's print functions as the VM wants them. */
record HostOutput(
        Embedding embedding,
        @Nullable PrintFunction printFunction,
        @Nullable PrintFunction errorFunction) implements Output {
    @Override
    public void print(String bytes) {
        send(printFunction, bytes);
    }

    @Override
    public void error(String bytes) {
        send(errorFunction, bytes);
    }

    private void send(@Nullable PrintFunction function, String bytes) {
        if (function != null) {
            // What a release hook prints about a value that the script has dropped comes first.
            embedding.settle();
            function.print(embedding.slotsOf(embedding.vm.runningFiber()).face(), embedding.decode(bytes));
        }
    }
}
