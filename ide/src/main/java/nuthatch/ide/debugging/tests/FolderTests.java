package nuthatch.ide.debugging.tests;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.measure.Coverage;
import nuthatch.debugger.testing.ScriptTest;
import nuthatch.debugger.testing.TestResult;
import nuthatch.debugger.testing.TestRun;
import nuthatch.ide.debugging.tests.TestRow.State;
import nuthatch.ide.debugging.tests.report.TestReport;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.layout.Phrases;
import org.jspecify.annotations.Nullable;

/** The tests of the open folder, with their latest results. It looks for them only when it is asked to. */
final class FolderTests {
    /** Hundreds of tests may end in a second, and the list is renewed once for all that end within this time. */
    private static final Duration BETWEEN_UPDATES = Duration.ofMillis(80);

    private final ObservableValue<@Nullable Path> folder;
    private final Supplier<Function<ScriptTest, Launch>> launches;
    private final Tasks tasks;
    private final ObservableList<TestRow> rows = FXCollections.observableArrayList();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper summary = new ReadOnlyStringWrapper("");

    private List<ScriptTest> tests = List.of();
    private final Map<ScriptTest, TestResult> results = new HashMap<>();

    /** Those of the run in progress that have not ended. */
    private final Map<ScriptTest, State> pending = new HashMap<>();

    /** These come first. A run changes them only at its end, so that rows keep still. */
    private final Set<ScriptTest> failed = new HashSet<>();

    /** Counts the runs that have been started or stopped, so that late news of an earlier one is known. */
    private int generation;

    private @Nullable TestRun run;
    private String remark = "";
    private boolean updateDue;
    private Consumer<List<ScriptTest>> onEnd = ran -> {};
    private Consumer<Coverage> onCoverage = coverage -> {};

    /** The supplier is asked at the start of each run how its tests are to be started. */
    FolderTests(ObservableValue<@Nullable Path> folder, Supplier<Function<ScriptTest, Launch>> launches, Tasks tasks) {
        this.folder = folder;
        this.launches = launches;
        this.tasks = tasks;
        folder.subscribe((before, now) -> {
            stop();
            remark = "";
            list(List.of());
        });
    }

    ObservableList<TestRow> rows() {
        return rows;
    }

    ObservableValue<Boolean> isRunning() {
        return running.getReadOnlyProperty();
    }

    /** Empty if there are no tests. */
    ObservableValue<String> summary() {
        return summary.getReadOnlyProperty();
    }

    /** Sets who hears which tests a run has had, once the rows show its results. */
    void onEnd(Consumer<List<ScriptTest>> listener) {
        onEnd = listener;
    }

    void onCoverage(Consumer<Coverage> listener) {
        onCoverage = listener;
    }

    /** Looks at the names in the folder again. */
    CompletableFuture<?> refresh() {
        Path searched = folder.getValue();
        return searched == null
                ? completedFuture(true)
                : tasks.inBackground(() -> ScriptTest.in(searched, searched, unreadable -> {}))
                        .thenAccept(found -> {
                            if (searched.equals(folder.getValue()) && !found.equals(tests)) {
                                list(found);
                            }
                        });
    }

    void runAll(boolean withCoverage) {
        run(test -> true, withCoverage);
    }

    void runFailed() {
        run(failed::contains, false);
    }

    void runOne(ScriptTest chosen) {
        run(test -> test.script().equals(chosen.script()), false);
    }

    void stop() {
        if (running.get()) {
            abandon();
            onEnd.accept(tests);
        }
    }

    private void abandon() {
        if (run != null) {
            run.stop();
        }
        end("Stopped");
    }

    /** Takes the place of a run in progress. The folder is searched first, since tests may have come or gone. */
    private void run(Predicate<ScriptTest> wanted, boolean withCoverage) {
        if (running.get()) {
            abandon();
        }
        int mine = ++generation;
        remark = "";
        running.set(true);
        Tasks.forget(refresh().thenRun(() -> {
            if (mine == generation) {
                start(tests.stream().filter(wanted).toList(), withCoverage, mine);
            }
        }));
    }

    private void start(List<ScriptTest> chosen, boolean withCoverage, int mine) {
        chosen.forEach(test -> pending.put(test, State.WAITING));
        // If the run is stopped, an earlier pass must not be taken for one of its own.
        results.values().removeIf(result -> result.passed() && pending.containsKey(result.test()));
        var options = new TestRun.Options(
                Duration.ofSeconds(TestRun.Options.USUAL_SECONDS),
                TestRun.Options.usualJobs(),
                withCoverage,
                launches.get());
        var started = new TestRun(chosen, options, test -> post(mine, () -> pending.replace(test, State.RUNNING)));
        run = started;
        CompletableFuture<?>[] noted = started.results().stream()
                .map(result -> result.thenAccept(ended -> post(mine, () -> note(ended))))
                .toArray(CompletableFuture<?>[]::new);
        CompletableFuture<Void> all = CompletableFuture.allOf(noted);
        var unused = all.whenComplete((nothing, fault) -> post(mine, () -> {
            Tasks.forget(all);
            end(withCoverage ? TestReport.of(started.coverage()) : "");
            if (withCoverage) {
                onCoverage.accept(started.coverage());
            }
            onEnd.accept(chosen);
        }));
        update();
    }

    private void note(TestResult result) {
        pending.remove(result.test());
        results.put(result.test(), result);
    }

    private void end(String lastWords) {
        generation++;
        run = null;
        remark = lastWords;
        pending.clear();
        failed.clear();
        results.values().stream().filter(result -> !result.passed()).forEach(result -> failed.add(result.test()));
        running.set(false);
        update();
    }

    private void list(List<ScriptTest> found) {
        tests = found;
        Set<ScriptTest> existing = Set.copyOf(found);
        results.keySet().retainAll(existing);
        failed.retainAll(existing);
        update();
    }

    /** Any thread may call this. */
    private void post(int ofGeneration, Runnable news) {
        tasks.after(Duration.ZERO, () -> {
            if (ofGeneration == generation) {
                news.run();
                updateSoon();
            }
        });
    }

    private void updateSoon() {
        if (running.get() && !updateDue) {
            updateDue = true;
            tasks.after(BETWEEN_UPDATES, () -> {
                updateDue = false;
                update();
            });
        }
    }

    private void update() {
        List<TestRow> now = tests.stream()
                .sorted(Comparator.comparing(test -> !failed.contains(test)))
                .map(this::rowOf)
                .toList();
        if (!now.equals(rows)) {
            rows.setAll(now);
        }
        List<TestResult> ended =
                now.stream().map(TestRow::result).filter(Objects::nonNull).toList();
        String counts = ended.isEmpty() ? "" : ": " + TestReport.counts(ended);
        String more = pending.isEmpty() ? remark : pending.size() + " to go";
        summary.set(
                now.isEmpty() ? "" : Phrases.count(now.size(), "test") + counts + (more.isEmpty() ? "" : " · " + more));
    }

    private TestRow rowOf(ScriptTest test) {
        TestResult result = results.get(test);
        return result == null || pending.containsKey(test)
                ? new TestRow(test, pending.getOrDefault(test, State.NOT_RUN), null)
                : TestRow.of(result);
    }
}
