package nuthatch.vm.stdlib.modules;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.EffectResult;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;

/**
 * A command that {@code system} is waiting for. It never has the process's own streams, which may be carrying a debug
 * protocol. Each look at it is an effect, and the VM ticks between them, so the script can be stopped and a replay ticks
 * as often as the first run did.
 */
final class ShellCommand {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final int PATIENCE_MILLISECONDS = 10;

    /** What C's {@code system} gives if it cannot run the shell. */
    private static final int FAILED = -1;

    /** What has happened since the last look. It has a status once the command has ended and all its output is in. */
    private record News(String output, String errors, OptionalInt status) implements EffectResult.Bulky {
        @Override
        public long bytes() {
            return (long) output.length() + errors.length();
        }
    }

    private final Process process;

    private ShellCommand(Process process) {
        this.process = process;
    }

    /** Gives what C's {@code system} would. The settings are added to the environment. */
    static int run(Vm vm, World world, String command, Map<String, String> settings) {
        return world.effect(() -> start(command, world, settings))
                .map(started -> started.follow(vm, world))
                .orElse(FAILED);
    }

    private static Optional<ShellCommand> start(String command, World world, Map<String, String> settings) {
        ProcessBuilder builder =
                new ProcessBuilder(WINDOWS ? List.of("cmd.exe", "/c", command) : List.of("/bin/sh", "-c", command));
        builder.directory(world.workingFolder().toAbsolutePath().toFile());
        world.environment().applyTo(builder.environment());
        builder.environment().putAll(settings);
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            return Optional.of(new ShellCommand(process));
        } catch (IOException failure) {
            return Optional.empty();
        }
    }

    private int follow(Vm vm, World world) {
        try {
            while (true) {
                News news = world.effect(this::look);
                pass(news.output, vm.output()::print);
                pass(news.errors, vm.output()::error);
                if (news.status.isPresent()) {
                    return news.status.getAsInt();
                }
                vm.ticker().heartbeat();
            }
        } finally {
            end();
        }
    }

    private static void pass(String bytes, Consumer<String> sink) {
        if (!bytes.isEmpty()) {
            sink.accept(bytes);
        }
    }

    private News look() {
        try {
            boolean silent = process.getInputStream().available() == 0
                    && process.getErrorStream().available() == 0;
            // Asked before reading, so that nothing can be written in between.
            boolean ended = process.waitFor(silent ? PATIENCE_MILLISECONDS : 0, TimeUnit.MILLISECONDS);
            return new News(
                    arrived(process.getInputStream()),
                    arrived(process.getErrorStream()),
                    ended ? OptionalInt.of(process.exitValue() << (WINDOWS ? 0 : Byte.SIZE)) : OptionalInt.empty());
        } catch (IOException failure) {
            return new News("", "", OptionalInt.of(FAILED));
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new Halt("interrupted");
        }
    }

    private static String arrived(InputStream stream) throws IOException {
        return ByteStrings.fromBytes(stream.readNBytes(stream.available()));
    }

    /** Kills the command, with all that it has started, if it is still running. */
    private void end() {
        if (process.isAlive()) {
            // The shell goes first, or it would go on to its next command.
            List<ProcessHandle> started = process.descendants().toList();
            process.destroyForcibly();
            started.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
