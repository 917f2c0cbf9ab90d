package nuthatch.vm.stdlib.streams;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;

/**
 * The script's input, which behaves as a file that has been redirected to it, whatever it is. It waits for no more input
 * than each answer needs, and keeps what has come.
 */
final class StandardInput extends Stream {
    private static final int CHUNK = 1 << 16;

    private final Vm vm;
    private final World world;
    private final Blob received;
    private boolean ended;

    StandardInput(Vm vm, World world) {
        super(vm.heap());
        this.vm = vm;
        this.world = world;
        received = new Blob(vm.heap(), 0);
    }

    @Override
    String read(int count) {
        receiveUpTo(position() + count);
        return received.read(count);
    }

    @Override
    boolean write(String bytes) {
        return bytes.isEmpty();
    }

    @Override
    long position() {
        return received.position();
    }

    @Override
    long length() {
        receiveUpTo(Long.MAX_VALUE);
        return received.length();
    }

    @Override
    boolean isAtEnd() {
        receiveUpTo(position() + 1);
        return received.isAtEnd();
    }

    @Override
    boolean moveTo(long target) {
        receiveUpTo(target);
        return received.moveTo(target);
    }

    private void receiveUpTo(long length) {
        while (received.length() < length && !ended) {
            vm.ticker().heartbeat();
            String chunk = world.effect(this::nextChunk);
            long position = received.position();
            received.moveTo(received.length());
            received.write(chunk);
            received.moveTo(position);
            willChange();
            ended = chunk.isEmpty();
        }
    }

    /** Empty at the end of the input; as in C, a failure is an end. */
    private String nextChunk() {
        try {
            byte[] chunk = new byte[CHUNK];
            return new String(chunk, 0, Math.max(0, world.input().read(chunk)), ISO_8859_1);
        } catch (IOException failure) {
            return "";
        }
    }

    @Override
    protected Runnable snapshot() {
        boolean hadEnded = ended;
        return () -> ended = hadEnded;
    }
}
