package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import nuthatch.benchmarks.Comparison.Way;
import nuthatch.debugger.agent.Agent;
import nuthatch.debugger.attach.Announcement;
import nuthatch.debugger.attach.RemoteSession;
import nuthatch.debugger.session.SessionListener;
import nuthatch.vm.embed.ModuleLoader;
import nuthatch.vm.embed.ScriptVm;

/** The time of each workload in a Java host whose agent listens, and to which a debugger is attached, over that with no agent. */
final class Attached implements Benchmark {
    private enum Host {
        WITHOUT_AGENT,
        LISTENING,
        ATTACHED
    }

    @Override
    public String name() {
        return "attached";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        new Comparison(
                        new Way("no agent", script -> outputOf(script, Host.WITHOUT_AGENT)),
                        new Way("listening", script -> outputOf(script, Host.LISTENING)),
                        new Way("attached", script -> outputOf(script, Host.ATTACHED)))
                .print("A Java host", Bench.scriptsIn(bench.script("workloads")));
    }

    private static String outputOf(Path script, Host host) throws IOException, InterruptedException {
        StringBuilder output = new StringBuilder();
        Path folder = script.resolve("../..").normalize();
        try (ScriptVm vm = new ScriptVm().addStandardModules().setLoader(ModuleLoader.folder(folder));
                Agent agent = host == Host.WITHOUT_AGENT ? null : Agent.listen(vm, "Benchmark");
                RemoteSession unused = host == Host.ATTACHED && agent != null ? attach(agent, folder) : null) {
            vm.setOutput(output::append, output::append).require("workloads/" + script.getFileName());
        }
        return output.toString();
    }

    private static RemoteSession attach(Agent agent, Path folder) throws InterruptedException {
        Announcement own = Announcement.in(Announcement.usersFolder()).stream()
                .filter(game -> game.pid() == ProcessHandle.current().pid())
                .findFirst()
                .orElseThrow(() -> new BadMeasurement("the agent has not announced itself"));
        RemoteSession session = RemoteSession.to(own, folder);
        session.connect(new SessionListener() {});
        session.start();
        CompletableFuture<Boolean> welcomed = session.welcomed();
        while (!welcomed.isDone()) {
            agent.poll();
            Thread.sleep(1);
        }
        if (!welcomed.join()) {
            throw new BadMeasurement("the agent has refused the debugger");
        }
        return session;
    }
}
