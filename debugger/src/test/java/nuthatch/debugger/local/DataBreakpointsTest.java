package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Watchable;
import nuthatch.vm.runtime.Vm;
import org.junit.jupiter.api.Test;

class DataBreakpointsTest extends SessionFixture {
    private BreakpointStatus watch(DebugVariable variable, Trigger trigger) {
        Watchable watchable = await(session.watchable(variable.id()));
        return await(session.setDataBreakpoints(List.of(new BreakpointSpec.Data(watchable.id(), trigger))))
                .get(0);
    }

    private void expectWrite(String label, String description) {
        assertThat(resumeTo(label).reason()).isEqualTo(Stop.Reason.DATA_BREAKPOINT);
        assertThat(stop.description()).isEqualTo(description);
    }

    @Test
    void aSlotStopsAtEachOfItsWritesWithTheWritersLocals() {
        debug("""
                let hero = { hp = 10, mana = 3 }
                function hurt() {
                  let damage = 4
                  hero.hp -= damage // @hurt
                }
                hero.mana = 0 // @start
                hurt()
                hero["hp"] = 6 // @same
                foreach (i in [1, 2, 3, 4, 5, 6]) hero[i] <- i
                hero.rawset("hp", 1) // @native
                hero.rawdelete("hp") // @delete
                hero.hp <- 2 // @back
                """);
        watch(local("hero.hp"), Trigger.ALWAYS);
        expectWrite("hurt", "hp: 10 → 6");
        assertThat(local("damage").value()).isEqualTo("4");
        expectWrite("same", "hp: 6 → 6");
        expectWrite("native", "hp: 6 → 1");
        expectWrite("delete", "hp: 1 → (absent)");
        expectWrite("back", "hp: (absent) → 2");
        resumeToExit(0);
    }

    @Test
    void aFunctionThatHasWrittenASlotRunsAtFullSpeedUntilItDoesSoAgain() throws ReflectiveOperationException {
        script("""
                let hero = { hp = 10, resting = true }
                hero.hp = 9 // @first
                while (hero.resting) {}
                hero.hp = 8 // @second
                """);
        breakAt("first");
        var vm = new CompletableFuture<Vm>();
        session.start(new EveryScriptFixture.Prepared(Launch.of(script), vm::complete), Mode.DEBUG);
        expectStop("first");
        breakAt();
        watch(local("hero.hp"), Trigger.ALWAYS);
        expectWrite("first", "hp: 10 → 9");
        assertThat(ProbeCount.of(await(vm))).isPositive();

        await(session.resume());
        await(session.setThrowFilters(Set.of())); // A running script answers when it is interrupted.
        assertThat(ProbeCount.of(await(vm))).isZero();

        await(session.pause());
        expectStop();
        evaluate("hero.resting = false");
        expectWrite("second", "hp: 9 → 8");
    }

    @Test
    void anElementIsWrittenOnTheLineThatCallsTheNative() {
        debug("""
                let items = [1, 2, 3]
                function tenfold(x) {
                  return x * 10
                }
                items[0] = 5 // @start
                items.apply(tenfold) // @apply
                items.remove(0) // @remove
                """);
        watch(local("items.[1]"), Trigger.ALWAYS);
        expectWrite("apply", "[1]: 2 → 20");
        expectWrite("remove", "[1]: 20 → 30");
    }

    @Test
    void aFieldBelongsToOneInstanceAndTakesACondition() {
        debug("""
                class Unit {
                  function rest() {}
                  name = ""
                  hp = 0
                }
                let one = Unit(), other = Unit()
                other.hp = 3 // @start
                for (local i = 1; i < 5; i++)
                  one.hp = i // @write
                """);
        watch(local("one.hp"), when("one.hp == 3"));
        expectWrite("write", "hp: 2 → 3");
        resumeToExit(0);
    }

    @Test
    void aCapturedVariableIsFollowedFromItsSlotIntoItsCell() {
        debug("""
                function make() {
                  local count = 0
                  let add = function() {
                    count++ // @add
                  }
                  count = 5 // @start
                  add()
                  return add
                }
                let first = make()
                make()()
                first()
                """);
        watch(local("count"), Trigger.ALWAYS);
        expectWrite("start", "count: 0 → 5");
        expectWrite("add", "count: 5 → 6");
        expectWrite("add", "count: 6 → 7");
        resumeToExit(0);
    }

    @Test
    void aLocalIsWatchedInItsOwnCallUntilThatEnds() {
        debug("""
                function count(deeper) {
                  local n = 0
                  if (deeper) // @start
                    count(false)
                  n = deeper ? 2 : 1 // @write
                }
                count(true)
                count(true)
                println("end") // @end
                """);
        int id = watch(local("n"), Trigger.ALWAYS).id();
        breakAt("end");
        expectWrite("write", "n: 0 → 2");
        resumeTo("end");
        assertThat(changes.get(id).state()).isEqualTo(BreakpointStatus.State.FAILED);
    }

    @Test
    void theUsersOwnChangesDoNotStop() {
        debug("""
                let box = { value = 1 }
                box.other <- 0 // @start
                """);
        watch(local("box.value"), Trigger.ALWAYS);
        evaluate("box.value = 2");
        await(session.assign(local("box.value").id(), "3", Session.CURRENT_FRAME));
        resumeToExit(0);
    }
}
