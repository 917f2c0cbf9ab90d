package nuthatch.debugger.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import nuthatch.debugger.history.RecordedInputs;
import nuthatch.debugger.history.RunClock;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.Handles;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.SnippetEvaluator;
import nuthatch.debugger.inspect.Sources;
import nuthatch.debugger.reverse.InputRecorder;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Environment;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * All that a script under the debugger can reach outside its VM: the console, its input and the clock. Every effect
 * passes through here, so that it can be recorded for a replay, or be forbidden while a watch is evaluated.
 */
final class DebuggeeWorld implements World, Output {
    /** Hears of a byte string that the script is about to print in the present. */
    interface PrintListener {
        void accept(Moment moment, String bytes, Channel channel);
    }

    private final Path workingFolder;
    private final Environment environment;
    private final Sources sources;
    private final SessionListener listener;
    private final RecordedInputs inputs;
    private final Printed output = new Printed(Channel.OUTPUT);
    private final Printed errors = new Printed(Channel.ERROR);
    private final Printed notes = new Printed(Channel.DEBUGGER);
    private final Typed input = new Typed();

    private final RunClock clock = new RunClock();
    private @Nullable SnippetEvaluator evaluator;
    private @Nullable InputRecorder recorder;

    private PrintListener beforePrint = (moment, bytes, channel) -> {};
    private Runnable awaitRequest = () -> {};
    private LongSupplier ticks = () -> 0;

    DebuggeeWorld(
            Path workingFolder,
            Environment environment,
            Sources sources,
            SessionListener listener,
            RecordedInputs inputs) {
        this.inputs = inputs;
        input.pieces.add(new ByteArrayInputStream(inputs.typed().getBytes(UTF_8)));
        this.sources = sources;
        this.environment = environment;
        this.workingFolder = workingFolder;
        this.listener = listener;
    }

    /** Joins this to the VM that runs in it, and gives what the debugger needs to look into that VM. */
    DebuggedVm attach(Vm vm, Sources sources, Handles handles) {
        ticks = vm.ticker()::now;
        evaluator = new SnippetEvaluator(vm, sources);
        return new DebuggedVm(vm, clock, sources, evaluator, new Inspector(vm, sources, evaluator, handles));
    }

    void setRecorder(InputRecorder recorder, PrintListener beforePrint) {
        this.beforePrint = beforePrint;
        this.recorder = recorder;
    }

    /**
     * Sets what to do, again and again, while the script waits for input. The action serves one request, which may
     * bring input, or may pause or halt the script.
     */
    void setWaiting(Runnable awaitRequest) {
        this.awaitRequest = awaitRequest;
    }

    void addInput(String text) {
        inputs.type(text);
        input.pieces.add(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    void endInput() {
        inputs.endTyping();
    }

    void finishOutput() {
        output.write("", true, null);
        errors.write("", true, null);
    }

    @Override
    public Path workingFolder() {
        return workingFolder;
    }

    @Override
    public Environment environment() {
        return environment;
    }

    @Override
    public InputStream input() {
        return input;
    }

    @Override
    public long runningNanoseconds() {
        return read(inputs::runningTime, clock::nanoseconds);
    }

    @Override
    public long unixMilliseconds() {
        return read(inputs::date, System::currentTimeMillis);
    }

    @Override
    public long randomSeed() {
        return read(inputs::seed, clock::nanoseconds);
    }

    /** What the user's own code reads is no input of the script's. */
    private long read(ToLongBiFunction<Long, LongSupplier> recorded, LongSupplier real) {
        return evaluator != null && evaluator.isBusy()
                ? real.getAsLong()
                : recorded.applyAsLong(ticks.getAsLong(), real);
    }

    @Override
    public <T> T effect(Supplier<T> action) {
        return effect(true, action);
    }

    @Override
    public <T> T query(Supplier<T> action) {
        return effect(false, action);
    }

    private <T> T effect(boolean lasting, Supplier<T> action) {
        if (evaluator != null) {
            evaluator.checkEffect();
        }
        return recorder == null ? action.get() : recorder.effect(lasting, action);
    }

    @Override
    public void print(String bytes) {
        output.print(bytes);
    }

    @Override
    public void error(String bytes) {
        errors.print(bytes);
    }

    @Override
    public void note(String bytes) {
        notes.print(bytes);
    }

    /** A script may print one character in several pieces. */
    private final class Printed {
        private final Channel channel;
        private final CharsetDecoder decoder = UTF_8.newDecoder();
        private String unfinished = "";

        Printed(Channel channel) {
            this.channel = channel;
        }

        void print(String bytes) {
            if (evaluator != null && evaluator.isPeeking()) {
                return;
            } else if (recorder == null) {
                write(bytes, false, null);
            } else {
                recorder.print(
                        bytes,
                        moment -> beforePrint.accept(moment, bytes, channel),
                        moment -> write(bytes, false, moment));
            }
        }

        void write(String bytes, boolean last, @Nullable Moment moment) {
            String all = unfinished + bytes;
            ByteBuffer in = ByteBuffer.wrap(ByteStrings.toBytes(all));
            CharBuffer text = CharBuffer.allocate(all.length());
            // A run that has ended can be gone back into, and print again.
            if (decoder.reset().decode(in, text, last).isError()) {
                sources.otherCharset()
                        .newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .decode(in.rewind(), text.clear(), last);
            }
            unfinished = all.substring(in.position());
            if (!text.flip().hasRemaining()) {
                return;
            } else if (moment == null) {
                listener.output(channel, text.toString());
            } else {
                listener.output(channel, text.toString(), moment);
            }
        }
    }

    private final class Typed extends InputStream {
        private final Queue<ByteArrayInputStream> pieces = new ArrayDeque<>();

        @Override
        public int available() {
            while (!pieces.isEmpty() && pieces.element().available() == 0) {
                pieces.remove();
            }
            return pieces.isEmpty() ? 0 : pieces.element().available();
        }

        @Override
        public int read() {
            return awaitBytes() ? pieces.element().read() : -1;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
            return length == 0 ? 0 : awaitBytes() ? pieces.element().read(bytes, offset, length) : -1;
        }

        private boolean awaitBytes() {
            if (isWanted()) {
                if (evaluator != null && evaluator.isBusy()) {
                    evaluator.abandon("an evaluation cannot wait for input");
                }
                listener.inputWanted();
            }
            while (isWanted()) {
                awaitRequest.run();
            }
            return available() > 0;
        }

        private boolean isWanted() {
            return available() == 0 && !inputs.hasTypingEnded();
        }
    }
}
