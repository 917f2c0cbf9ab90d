package nuthatch.vm.stdlib.modules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.stdlib.EffectResult;
import nuthatch.vm.stdlib.Sandbox;
import nuthatch.vm.stdlib.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run that is rewound, anywhere in the libraries' work, goes on as if it had not been, and repeats no effect. */
class ReplayTest {
    private static final String EVERYTHING = """
            from "async" import Future
            from "io" import file, stdin
            from "iostream" import blob
            from "system" import getenv, setenv, rename, remove
            class Box {
              content = null
              constructor(content = null) { this.content = content }
              function __getstate() { return ["state", this.content] }
              function __setstate(state) { this.content = state[1] }
            }
            let log = file("log", "a")
            let bytes = blob(4)
            async function work(name) {
              log.writestring(name)
              setenv("NUTHATCH_LAST", $"{getenv("NUTHATCH_LAST")} {name}")
              bytes.writen(await stdin.readn('b'), 'w')
              bytes.swap2()
              let store = file(name, "w+")
              store.writeobject([Box(name), { inner = Box(Box(name)) }, name], { Box })
              store.seek(0)
              let read = store.readobject({ Box })
              await null
              println(read[1].inner.content.content, read[2], store.tell(), store.eos())
              store.close()
              rename(name, "gone")
              remove("gone")
              try file(name, "r") catch (error) println(error)
              if (name == "c")
                throw "c fails"
              return read[0].content
            }
            async function relay(future) { return await future }
            async function main() {
              println(",".join(await Future.all([work("a"), relay(work("b"))])))
              try await Future.race([Future(), relay(work("c"))]) catch (error) println(error)
              println(bytes.as_string().escape(), getenv("NUTHATCH_LAST"), log.len())
            }
            main()
            """;

    @TempDir
    Path folder;

    @Test
    void aReplayGivesTheSameOutputAndAppendsOnce() throws IOException {
        Rewinder straight = new Rewinder(-1, -1, true);
        List<String> expected = straight.run(EVERYTHING);
        assertThat(expected).contains("a,b", "c fails").hasSize(9);

        Random random = new Random(1);
        for (int round = 0; round < 150; round++) {
            Files.delete(folder.resolve("log"));
            int back = random.nextInt(straight.stops - 1);
            int from = back + 1 + random.nextInt(straight.stops - back - 1);

            Rewinder rewinder = new Rewinder(back, from, true);

            assertThat(rewinder.run(EVERYTHING)).as("from %d to %d", from, back).isEqualTo(expected);
            assertThat(rewinder.stops).isEqualTo(straight.stops + from - back);
            assertThat(folder.resolve("log")).hasContent("abc");
        }
    }

    @Test
    void aNewFutureCanUseAFileThatTheOldOneHasClosed() {
        List<String> printed = new Rewinder(1, 2, false).run("""
                let stop = @() null
                let f = require("io").file("data", "w+")
                f.writestring("ab")
                stop()
                f.writestring("c")
                f.seek(0)
                println(f.readblob(9).as_string())
                f.close()
                stop()
                """);

        assertThat(printed).containsExactly("abc");
    }

    /** Counts the places where a debugger can stop, and goes back once from one of them to an earlier one. */
    private final class Rewinder implements World, DebugListener {
        private final World real = Sandbox.world(folder, "xyz");
        private final Sandbox sandbox = new Sandbox();
        private final List<EffectResult> recording = new ArrayList<>();
        private final int back;
        private final int from;
        private final boolean keepsFuture;
        private Runnable rewind;
        private int nextEffect;
        private int stops;

        Rewinder(int back, int from, boolean keepsFuture) {
            this.back = back;
            this.from = from;
            this.keepsFuture = keepsFuture;
        }

        List<String> run(String code) {
            return sandbox.run(this, code, vm -> {
                vm.debugging().attach(this);
                vm.ticker().interrupt();
            });
        }

        @Override
        public void onInterrupt(Fiber fiber) {
            if (stops == back) {
                Checkpoint checkpoint = fiber.vm().heap().checkpoint();
                int effects = nextEffect;
                int printed = sandbox.printed.length();
                rewind = () -> {
                    fiber.vm().heap().restore(checkpoint);
                    nextEffect = effects;
                    sandbox.printed.setLength(printed);
                };
            } else if (stops == from) {
                rewind.run();
                if (!keepsFuture) {
                    recording.subList(nextEffect, recording.size()).clear();
                }
            }
            stops++;
            fiber.vm().ticker().interrupt();
        }

        @Override
        public <T> T effect(Supplier<T> action) {
            if (nextEffect == recording.size()) {
                recording.add(EffectResult.of(action));
            }
            return recording.get(nextEffect++).give();
        }

        @Override
        public Path workingFolder() {
            return real.workingFolder();
        }

        @Override
        public InputStream input() {
            return real.input();
        }

        @Override
        public long runningNanoseconds() {
            return real.runningNanoseconds();
        }
    }
}
