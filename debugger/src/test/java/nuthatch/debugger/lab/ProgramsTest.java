package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.explain.RunExplainer;
import nuthatch.debugger.lab.syntax.CppLexer;
import nuthatch.debugger.lab.syntax.CppToken;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.debugger.lab.tracking.Narrator;
import nuthatch.debugger.lab.tracking.SlotTracker;
import nuthatch.debugger.lab.tracking.TrackedCall;
import nuthatch.vm.syntax.ByteStrings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The traces beside the programs were recorded from the C++ library of Quirrel 4.38.0, unless a program says otherwise. */
class ProgramsTest {
    private static final Path FOLDER = Path.of("src/test/resources/nuthatch/debugger/lab/programs");

    static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".cpp"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theTraceIsThatOfTheRealLibrary(Path program) throws IOException {
        List<String> trace = new ArrayList<>();
        HostRunResult outcome =
                HostProgram.of(Files.readString(program)).trace(line -> trace.add(ByteStrings.toText(line)));

        assertThat(outcome.fault()).isNull();
        assertThat(trace)
                .isEqualTo(Files.readAllLines(Path.of(program.toString().replace(".cpp", ".trace.jsonl"))));
    }

    @Test
    void everyFunctionDoesAndSaysWhatItsAnnotationStates() throws IOException {
        Set<ApiFunction> worked = new HashSet<>();
        List<String> complaints = new ArrayList<>();
        for (Path program : programs()) {
            SlotTracker tracker = new SlotTracker();
            HostProgram.of(Files.readString(program)).run(event -> {
                event.sendTo(tracker);
                if (event instanceof HostEvent.CallReturned) {
                    TrackedCall tracked = tracker.last();
                    String sentence = Narrator.sentence(tracked);
                    if (!tracked.failed()) {
                        worked.add(tracked.function());
                    }
                    if (!tracked.failed() && !tracked.wentAsDeclared()) {
                        complaints.add(program + ":" + tracked.call().place() + " has another effect");
                    } else if (!sentence.endsWith(".")) {
                        complaints.add(sentence);
                    }
                }
            });
        }

        assertThat(complaints).isEmpty();
        assertThat(worked)
                .containsExactlyInAnyOrderElementsOf(Catalogue.standard().functions());
    }

    @Test
    void everyFunctionThatCanFailCanBeMadeToWithTheEffectThatItStates() throws IOException {
        Set<ApiFunction> tried = new HashSet<>();
        Set<ApiFunction> failed = new HashSet<>();
        for (Path file : programs()) {
            HostProgram program = HostProgram.of(Files.readString(file));
            Set<Integer> steps = new HashSet<>();
            follow(program, Set.of(), (step, call) -> {
                if (call.function().canFail() && !call.failed() && tried.add(call.function())) {
                    steps.add(step);
                }
            });
            for (int failing : steps) {
                follow(program, Set.of(failing), (step, call) -> {
                    if (step == failing && call.failed() && call.wentAsDeclared()) {
                        failed.add(call.function());
                    }
                });
            }
        }

        assertThat(failed).containsExactlyInAnyOrderElementsOf(tried).hasSizeGreaterThan(70);
    }

    /** Passes on each call as it returns, with the step at which it began. */
    private static void follow(HostProgram program, Set<Integer> failingSteps, BiConsumer<Integer, TrackedCall> calls) {
        RunExplainer explainer = program.newExplainer();
        SlotTracker tracker = new SlotTracker();
        Deque<Integer> begun = new ArrayDeque<>();
        program.start(
                        new ReplayedEffects(),
                        failingSteps,
                        explainer,
                        event -> {
                            event.sendTo(tracker);
                            if (event instanceof HostEvent.CallStarted) {
                                begun.push(explainer.step());
                            } else if (event instanceof HostEvent.CallReturned) {
                                calls.accept(begun.pop(), tracker.last());
                            }
                        },
                        () -> {})
                .join();
    }

    @Test
    void sentencesNameOnlyWhatTheirFunctionHas() {
        for (ApiFunction function : Catalogue.standard().functions()) {
            Set<String> known = new HashSet<>(Set.of("error", "return"));
            function.parameters().forEach(parameter -> known.add(parameter.name()));
            StackEffect effect = function.effect();
            Stream.of(effect.reads(), effect.before(), effect.after())
                    .flatMap(List::stream)
                    .forEach(item -> known.addAll(List.of(item.first(), item.name())));

            assertThat(Pattern.compile("\\{[?@]?(\\w+)}")
                            .matcher(function.facts().done() + function.facts().failed())
                            .results()
                            .map(hole -> hole.group(1)))
                    .as(function.name())
                    .isSubsetOf(known);
        }
    }

    @Test
    void damagedProgramsAreRefusedOrRunAndNothingElse() throws IOException {
        Random random = new Random(1);
        int ran = 0;
        for (Path program : programs()) {
            String code = Files.readString(program);
            List<CppToken> tokens = CppLexer.tokens(code);
            for (int round = 0; round < 30; round++) {
                CppToken lost = tokens.get(random.nextInt(tokens.size()));
                List<CppToken> alike = tokens.stream()
                        .filter(token -> token.kind() == lost.kind())
                        .toList();
                String damaged = code.substring(0, lost.start())
                        + alike.get(random.nextInt(alike.size())).text()
                        + code.substring(lost.end());
                try {
                    assertThat(HostProgram.of(damaged).trace(line -> {})).isNotNull();
                    ran++;
                } catch (SourceError refusal) {
                    assertThat(refusal.place().line()).isPositive();
                }
            }
        }
        assertThat(ran).isGreaterThan(25);
    }
}
