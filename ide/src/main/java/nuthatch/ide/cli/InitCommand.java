package nuthatch.ide.cli;

import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nuthatch.vm.Quirrel;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.setup.Plan;
import nuthatch.vm.analysis.setup.Planner;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "init",
        description =
                "Infers a folder's mounts, and stubs for the game's own modules. Shows them, and asks before it writes.")
final class InitCommand implements Callable<Integer> {
    static final class Answer {
        @Option(
                names = {"-y", "--yes"},
                description = "Writes without asking.")
        boolean yes;

        @Option(names = "--dry-run", description = "Only shows what it would write.")
        boolean dryRun;
    }

    @ArgGroup
    private Answer answer = new Answer();

    @Parameters(
            arity = "0..1",
            paramLabel = "FOLDER",
            description = "The project's top folder; by default the current one.")
    private Path folder = Path.of(".");

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() {
        return CompletableFuture.supplyAsync(
                        this::setUp, work -> Quirrel.newThread("init", work).start())
                .join();
    }

    private int setUp() {
        PrintWriter out = command.commandLine().getOut();
        try {
            Plan plan = Planner.plan(folder, new SourceChecker(folder).library());
            show(plan, out);
            out.flush();
            if (plan.isEmpty() || answer.dryRun) {
                return 0;
            }
            if (!answer.yes && !userAgrees()) {
                return fail("Nothing was written. To write this without being asked on a terminal, add --yes.");
            }
            plan.write();
            out.println("Wrote " + plan.summary() + ".");
            out.flush();
            return 0;
        } catch (IOException failure) {
            return fail("Cannot set up " + folder + ": " + Plan.reasonFor(failure) + ".");
        }
    }

    @SuppressWarnings("SystemConsoleNull") // Where Java gives a console without a terminal, the answer is piped in.
    private static boolean userAgrees() {
        Console terminal = System.console();
        return terminal != null
                && String.valueOf(terminal.readLine("Write them? [y/N] ")).matches("(?i)\\s*y(es)?\\s*");
    }

    private static void show(Plan plan, PrintWriter out) {
        // The stubs are long, so what matters most comes last, where it stays in sight.
        plan.stubs().forEach(stub -> show(plan.nameOf(stub.file()) + " (new)", stub.text(), out));
        if (!plan.configLines().isEmpty()) {
            show(
                    plan.nameOf(plan.config()) + (plan.hasConfig() ? " (added at its end)" : " (new)"),
                    plan.configLines(),
                    out);
        }
        if (!plan.unresolved().isEmpty()) {
            show("Could not be inferred", String.join("\n", plan.unresolved()), out);
        }
        out.println(plan.isEmpty() ? "There is nothing to write." : plan.folder() + " needs " + plan.summary() + ".");
    }

    private static void show(String title, String text, PrintWriter out) {
        out.println("== " + title);
        text.lines().forEach(out::println);
        out.println();
    }

    private int fail(String message) {
        PrintWriter err = command.commandLine().getErr();
        err.println(message);
        err.flush();
        return 1;
    }
}
