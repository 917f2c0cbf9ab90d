package nuthatch.debugger.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.vm.api.ObjectHandle;
import org.junit.jupiter.api.Test;

class AgentLookingTest extends AttachedFixture {
    private static final String GAME = """
            const LIMIT = 3
            let bag = [3, 1, 2]
            let big = array(2500).map(@(_, index) index)
            function counter(step) {
              for (local n = 0; ; n += step) yield n // @yield
            }
            let numbers = counter(5)
            resume numbers
            return function(frame) {
              local name: string = "Zoé"
              let greet = @() name
              return [bag, big, numbers, greet] // @start
            }
            """;

    @Test
    void variablesHavePreviewsPagesAndCells() throws IOException {
        debug(GAME);

        assertThat(local("name").value()).isEqualTo("\"Zoé\"");
        assertThat(child(local("greet"), "name").cell().identity())
                .isEqualTo(local("name").cell().identity());
        assertThat(free("bag").value()).isEqualTo("[3, 1, 2]");
        assertThat(children(free("big")))
                .hasSize(2500)
                .last()
                .extracting(DebugVariable::value)
                .isEqualTo("2499");
        assertThat(await(session.slots(stop.frame().id())).slots())
                .extracting(slot -> slot.variable().name())
                .containsExactly("this", "frame", "name", "greet");

        int identity = free("bag").identity();
        breakAt("start", Trigger.ALWAYS);
        resumeTo("start");
        assertThat(free("big").identity()).isNotEqualTo(identity);
        assertThat(free("bag").identity()).isEqualTo(identity);
    }

    @Test
    void thePromptSeesAVariableThatOnlyAnotherFunctionHasCaptured() throws IOException {
        String code = """
                local calls = 4
                let lost = 1
                let count = @() ++calls
                return function(frame) {
                  return count // @start
                }
                """;
        save(code);
        listen();
        load("game.nut", code);
        newSession();
        breakAt("start", Trigger.ALWAYS);
        attachAndPlay();
        expectStop("start");

        assertThat(evaluate("calls")).isEqualTo("4");
        assertThat(refusal(() -> evaluate("lost"))).startsWith("'lost' was not captured");
    }

    @Test
    void thePromptSeesConstantsAndKeepsWhatItDeclares() throws IOException {
        debug(GAME);

        assertThat(evaluate("local next = 0")).isEqualTo("null");
        assertThat(evaluate("bag[next++] = LIMIT * 2")).isEqualTo("6");
        assertThat(evaluate("[next, bag[0], name + \"\\t%41\"]")).isEqualTo("[1, 6, \"Zoé\\t%41\"]");
        assertThat(refusal(() -> evaluate("throw name"))).isEqualTo("Zoé");
    }

    @Test
    void anAssignmentKeepsToTheDeclaredType() throws IOException {
        debug(GAME);

        await(session.assign(child(free("bag"), "[1]").id(), "name.len()", Session.CURRENT_FRAME));
        assertThat(peek("bag")).isEqualTo("[3, 4, 2]");
        assertThat(refusal(() -> await(session.assign(local("name").id(), "1", Session.CURRENT_FRAME))))
                .contains("declared as 'string'");
    }

    @Test
    void aWatchIsUndoneAndPrintsNothing() throws IOException {
        debug(GAME);

        assertThat(peek("println(1); name = \"x\"; bag.sort()")).isEqualTo("[1, 2, 3]");

        assertThat(peek("[name, bag[0]]")).isEqualTo("[\"Zoé\", 3]");
        assertThat(printed).isEmpty();
    }

    @Test
    void aWatchThatCallsTheHostIsNotUndoneAndMayNotAssign() throws IOException {
        List<ObjectHandle> kept = new CopyOnWriteArrayList<>();
        define("keep", v -> {
            kept.add(v.getStackObject(2));
            v.addReference(kept.get(0));
            return 0;
        });
        define("crash", v -> {
            throw new IllegalStateException("broken");
        });
        debug(GAME);

        assertThat(refusal(() -> peek("name = \"x\"; keep([])"))).contains("both assign and call the host");
        assertThat(kept).isEmpty();
        peek("keep([7])");
        assertThat(vm.getReferenceCount(kept.get(0))).isEqualTo(1);

        breakAt("start", new Trigger("crash()", "", ""));
        assertThat(resumeTo("start").description()).contains("IllegalStateException: broken");
        assertThat(peek("name")).isEqualTo("\"Zoé\"");
    }

    @Test
    void theHostSendsATextThatIsNoFileHere() throws IOException {
        String code = "return function(frame) {\nthrow \"é\" // @throw\n}";
        startGame(code);
        Files.delete(file().path());
        attachAndCallOnce();
        LoadedSource source = expectStop("throw").frame().source();

        assertThat(source.text()).isEqualTo(code);
        assertThat(source.remote()).isTrue();
        assertThat(await(session.lineValues(Session.CURRENT_FRAME)))
                .extracting(shown -> shown.variable().name())
                .containsExactly("frame");
        assertThat(await(session.trail()).get(0).source()).isEqualTo(source);

        await(session.setLineBreakpoints(source.id(), List.of(new BreakpointSpec.Line(2, Trigger.ALWAYS))));
        await(session.resume());
        game = onHost(() -> callResult(0));
        assertThat(expectStop("throw").reason()).isEqualTo(Reason.BREAKPOINT);
    }

    @Test
    void aTextWithoutTheNameOfAScriptIsNoFile() throws IOException {
        String code = "return function(frame) {\nthrow 1 // @throw\n}";
        startGame(code);
        load("console", code);
        attachAndCallOnce();
        LoadedSource source = expectStop("throw").frame().source();

        assertThat(source.text()).isEqualTo(code);
        assertThat(source.remote()).isFalse();
    }

    @Test
    void aSuspendedGeneratorIsAThread() throws IOException {
        debug(GAME);
        ScriptThread generator = await(session.threads()).get(1);
        StackFrame frame = await(session.frames(generator.id(), 0, ALL)).items().get(0);

        assertThat(generator.kind()).isEqualTo(ScriptThread.Kind.GENERATOR);
        assertThat(generator.name()).isEqualTo("counter");
        assertThat(frame.line()).isEqualTo(line("yield"));
        assertThat(await(session.peek("step", frame.id())).value()).isEqualTo("5");
    }
}
