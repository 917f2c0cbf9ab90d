package nuthatch.debugger.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.vm.embed.BudgetException;
import nuthatch.vm.embed.Exposed;
import nuthatch.vm.embed.ModuleLoader;
import nuthatch.vm.embed.ScriptFunction;
import nuthatch.vm.embed.ScriptVm;
import org.junit.jupiter.api.Test;

/** The agent beside the budgets, modules and bound classes of a {@link ScriptVm}. */
class AgentEmbeddingTest extends AttachedFixture {
    public static final class Player {
        @Exposed
        public int hp = 10;

        @Exposed
        public int heal(int amount) {
            hp += amount;
            return hp;
        }
    }

    /** The host requires a script once the session has its breakpoint at {@code @start}. */
    private void require(String code) throws IOException {
        save(code);
        scripts.addStandardModules().setLoader(ModuleLoader.folder(folder));
        game = onHost(() -> {
            listen("NUTHATCH_WAIT", "1");
            scripts.require("game.nut");
            scripts.pump();
        });
        attachAtStart("start");
    }

    @Test
    void aPauseAndItsEvaluationsUseUpNoBudget() throws IOException {
        scripts.limitTicks(1000).limitMemory(scripts.memoryUsed() + (2 << 20));
        // The clock starts only now, since loading can be slow.
        define("startClock", v -> {
            scripts.limitTime(Duration.ofSeconds(1));
            return 0;
        });
        require("""
                ::startClock()
                local sum = 0 // @start
                for (local n = 0; n < 100; n++) sum += n
                println(sum)
                """);

        assertThat(peek("array(1000000, 0).len()")).isEqualTo("1000000");
        assertThat(refusal(() -> evaluate("while (true) {}"))).startsWith("cut off after 1.5 s");
        await(session.resume());

        await(game);
        assertThat(printed).hasToString("4950\n");
    }

    @Test
    void aStepThatRunsOutOfBudgetEndsInTheNextCall() throws IOException {
        scripts.limitTicks(1000);
        require("""
                function spin() { while (true) {} }
                ::next <- function() {
                  return 1 // @next
                }
                spin() // @start
                """);
        await(session.step(Step.OVER));
        assertThatThrownBy(() -> await(game)).hasCauseInstanceOf(BudgetException.class);

        game = onHost(() -> scripts.globals().get("next", ScriptFunction.class).call());

        assertThat(expectStop("next").reason()).isEqualTo(Reason.STEP);
        await(session.resume());
        await(game);
    }

    @Test
    void aBoundObjectShowsItsFieldsAndOnlyThePromptSetsThem() throws IOException {
        Player player = new Player();
        scripts.put("player", player);
        require("let hero = ::player\nprintln(hero.hp) // @start\n");

        assertThat(child(local("hero"), "hp").value()).isEqualTo("10");
        assertThat(peek("hero.heal(0) + hero.hp")).isEqualTo("20");
        assertThat(refusal(() -> peek("hero.hp = 1"))).contains("only the prompt");
        assertThat(player.hp).isEqualTo(10);
        evaluate("hero.hp = 2");
        assertThat(player.hp).isEqualTo(2);
    }

    @Test
    void expressionsSeeImportsAndAThrowInATaskStops() throws IOException {
        require("""
                from "math" import abs
                async function fail() {
                  throw "late" // @throw
                }
                fail() // @start
                """);

        assertThat(peek("abs(-2)")).isEqualTo("2");
        assertThat(resumeTo("throw").reason()).isEqualTo(Reason.UNCAUGHT_THROW);
    }
}
