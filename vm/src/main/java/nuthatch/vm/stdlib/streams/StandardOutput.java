package nuthatch.vm.stdlib.streams;

import java.util.function.Consumer;
import nuthatch.vm.heap.Heap;

/** Where {@code print} or {@code error} writes. Like a terminal or a pipe, it has no position. */
final class StandardOutput extends Stream {
    private final Consumer<String> sink;

    StandardOutput(Heap heap, Consumer<String> sink) {
        super(heap);
        this.sink = sink;
    }

    @Override
    String read(int count) {
        return "";
    }

    @Override
    boolean write(String bytes) {
        sink.accept(bytes);
        return true;
    }

    @Override
    long position() {
        return UNKNOWN;
    }

    @Override
    long length() {
        return UNKNOWN;
    }

    @Override
    boolean moveTo(long position) {
        return false;
    }

    @Override
    protected Runnable snapshot() {
        throw new AssertionError("an output never changes");
    }
}
