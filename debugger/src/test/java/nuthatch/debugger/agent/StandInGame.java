package nuthatch.debugger.agent;

import java.io.IOException;
import java.nio.file.Path;
import nuthatch.vm.embed.ModuleLoader;
import nuthatch.vm.embed.QuirrelException;
import nuthatch.vm.embed.ScriptFunction;
import nuthatch.vm.embed.ScriptVm;

/**
 * A host to attach to, which {@code .ci/java-host} starts. It runs the script that is named in its working folder. If that
 * returns a function, it calls it with the number of each frame, until it returns false.
 */
final class StandInGame {
    private static final int MOST_FRAMES = 5000;
    private static final int MILLISECONDS_BETWEEN_FRAMES = 5;

    private StandInGame() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.exit(arguments.length == 1 ? play(arguments[0]) : 2);
    }

    private static int play(String script) throws IOException, InterruptedException {
        try (ScriptVm vm = new ScriptVm().addStandardModules().setLoader(ModuleLoader.folder(Path.of("")));
                Agent agent = Agent.listen(vm, "Stand-in game")) {
            Object exports = vm.require(script);
            while (!vm.isIdle()) {
                vm.pump();
            }
            return exports instanceof ScriptFunction update ? runFrames(vm, update, agent) : 0;
        } catch (QuirrelException failure) {
            System.out.println(failure.getMessage());
            return 1;
        }
    }

    private static int runFrames(ScriptVm vm, ScriptFunction update, Agent agent) throws InterruptedException {
        for (int frame = 0; frame < MOST_FRAMES; frame++) {
            agent.poll();
            if (Boolean.FALSE.equals(update.call(frame))) {
                return 0;
            }
            vm.pump();
            Thread.sleep(MILLISECONDS_BETWEEN_FRAMES);
        }
        return 3;
    }
}
