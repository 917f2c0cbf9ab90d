package nuthatch.debugger.agent;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import nuthatch.debugger.attach.Announcement;
import nuthatch.vm.Quirrel;
import nuthatch.vm.api.HostFunction;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.embed.ScriptVm;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A host on a thread of its own, which never polls unless a test has it do so. */
abstract class HostFixture {
    static final int PATIENCE_SECONDS = 60;

    @TempDir
    Path folder;

    final ScriptVm scripts = new ScriptVm();
    final HostVm vm = scripts.stack();

    @SuppressWarnings("JdkObsolete") // The host's thread writes it.
    final StringBuffer printed = new StringBuffer();

    Agent agent;

    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> Quirrel.newThread("host", work));

    HostFixture() {
        scripts.setOutput(text -> printed.append(text), text -> printed.append(text));
    }

    @AfterEach
    void closeHost() throws InterruptedException {
        // An interrupt ends any pause.
        thread.shutdownNow();
        assertThat(thread.awaitTermination(PATIENCE_SECONDS, SECONDS)).isTrue();
        if (agent != null) {
            agent.close();
        }
    }

    static <T> T await(CompletableFuture<T> future) {
        return future.orTimeout(PATIENCE_SECONDS, SECONDS).join();
    }

    CompletableFuture<Void> onHost(Runnable work) {
        return CompletableFuture.runAsync(work, thread);
    }

    /** Takes the names and values of more environment variables. */
    void listen(String... variables) {
        Map<String, String> environment = new HashMap<>(Map.of("NUTHATCH_AGENTS", agents().toString()));
        for (int index = 0; index < variables.length; index += 2) {
            environment.put(variables[index], variables[index + 1]);
        }
        try {
            agent = Agent.listen(vm, "Jeu d’essai", environment);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Path agents() {
        return folder.resolve("agents");
    }

    Announcement announcement() {
        return Announcement.in(agents()).get(0);
    }

    /** Puts a native in the root table. */
    void define(String name, HostFunction function) {
        vm.pushRootTable();
        vm.pushString(name);
        vm.newClosure(function, 0);
        assertThat(vm.newSlot(-3, false)).isTrue();
        vm.setTop(0);
    }

    /** Runs a script that sees the root table's names, and keeps its result as the stack's only value. */
    void load(String name, String code) {
        vm.setTop(0);
        vm.pushRootTable();
        assertThat(vm.compile(code, name, false, vm.getStackObject(-1))).isTrue();
        vm.pushNull();
        if (vm.call(1, true, false)) {
            vm.remove(1);
            vm.remove(1);
        }
    }

    /** Calls that result with a number, and says whether it has returned. */
    boolean callResult(long argument) {
        vm.setTop(1);
        vm.pushNull();
        vm.pushInteger(argument);
        return vm.call(2, false, false);
    }
}
