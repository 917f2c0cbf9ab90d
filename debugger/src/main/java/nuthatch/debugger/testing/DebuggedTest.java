package nuthatch.debugger.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import nuthatch.debugger.inspect.Sources;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.local.RunCheck;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.testing.ScriptTest.Convention;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.stdlib.World;

/** A test for the debugger, which stops where it fails. It has no limits. */
public record DebuggedTest(ScriptTest test, Launch launch) implements Debuggee {
    @Override
    public Map<Path, EditorBuffer> buffers() {
        return launch.buffers();
    }

    @Override
    public Path workingFolder() {
        return launch.workingFolder();
    }

    @Override
    public Execution open(World world, Output output, SourceReader reader) {
        return launch.open(world, output, reader);
    }

    @Override
    public RunCheck newCheck(Map<Path, EditorBuffer> texts) {
        try {
            return new Judged(test, new Judge(test, Expectation.of(test, new Sources(texts)), () -> null));
        } catch (IOException unreadable) {
            return new RunCheck() {
                @Override
                public Optional<String> verdict(int status) {
                    return Optional.of("The output has not been compared: " + unreadable.getMessage());
                }
            };
        }
    }

    private record Judged(ScriptTest test, Judge judge) implements RunCheck {
        @Override
        public boolean stopsAt(ThrowFilter kind) {
            return kind == ThrowFilter.UNCAUGHT || (kind == ThrowFilter.LOGERR && test.convention() == Convention.NAME);
        }

        @Override
        public Optional<String> objectionTo(String bytes, boolean asError) {
            return judge.printed(bytes, asError);
        }

        @Override
        public void threw(String value) {
            judge.threw(value);
        }

        @Override
        public void logged(String message) {
            judge.logged(message);
        }

        @Override
        public Optional<String> verdict(int status) {
            return Optional.of(judge.verdict(status)
                    .map(failure -> "The test has failed. " + failure.message())
                    .orElse("The test has passed."));
        }
    }
}
