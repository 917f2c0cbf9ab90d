package nuthatch.vm.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import nuthatch.vm.Quirrel;
import org.junit.jupiter.api.Test;

class ReleaseTest extends HostFixture {
    @Test
    void hooksRunFromTheTopDownInsideThePop() {
        pushWatched("below");
        pushWatched("above");
        v.pop(2);
        assertThat(events).containsExactly("released above", "released below");
    }

    @Test
    void whatAScriptDropsIsReleasedBeforeItPrints() {
        define("make(): userdata", vm -> {
            pushWatched("made");
            return 1;
        });
        evaluate("local held = ::make(); ::print(1); held = null; ::print(2)");
        assertThat(events).containsExactly("1", "released made", "2");
    }

    @Test
    void aValuePushedOnASuspendedThreadLives() {
        define("wait()", HostVm::suspend);
        HostVm thread = v.newThread(64);
        thread.compile("::wait()", "test.nut", true);
        thread.pushNull();
        thread.call(1, false, true);
        pushWatched("moved");
        thread.move(v, -1);
        v.pop(1);
        assertThat(events).isEmpty();
        thread.pop(1);
        assertThat(events).containsExactly("released moved");
    }

    @Test
    void closingLetsGoOfTheRootTableThenTheStackThenTheRegistry() {
        v.pushRegistryTable();
        v.pushString("key");
        pushWatched("registry");
        v.newSlot(-3, false);
        v.pop(1);
        pushWatched("stack");
        v.pushRootTable();
        v.pushString("key");
        pushWatched("root");
        v.newSlot(-3, false);
        v.pop(1);
        v.close();
        assertThat(events).containsExactly("released root", "released stack", "released registry");
    }

    @Test
    void anOwnerIsReleasedBeforeWhatItHolds() {
        pushWatched("part");
        v.newTable();
        v.pushString("part");
        v.push(1);
        v.newSlot(-3, false);
        pushWatched("owner");
        v.push(2);
        v.setDelegate(-2);
        v.remove(1);
        v.remove(1);
        assertThat(events).isEmpty();

        v.pop(1);

        assertThat(events).containsExactly("released owner", "released part");
    }

    @Test
    void whatACycleHoldsIsReleasedOnlyByACollection() {
        define("make(): userdata", vm -> {
            pushWatched("made");
            return 1;
        });
        evaluate("let cycle = { held = ::make() }; cycle.self <- cycle");
        assertThat(events).isEmpty();
        v.resurrectUnreachable();
        assertThat(v.getSize(-1)).isEqualTo(2);
        v.pop(1);

        assertThat(v.collectGarbage()).isPositive();

        assertThat(events).containsExactly("released made");
        assertThat(v.collectGarbage()).isZero();
    }

    @Test
    void hooksArePromptInALargeHeap() {
        evaluate("::world <- []; while (::world.len() < 200000) ::world.append({})");
        for (int round = 1; round <= 5_000; round++) {
            v.newUserData(1);
            v.setReleaseHook(-1, (vm, payload, size) -> events.add("released"));
            v.pop(1);
            assertThat(events).hasSize(round);
        }
    }

    @Test
    void enoughEffortKeepsHooksPromptOverADeepStack() {
        HostVm eager = Quirrel.openHost(2_048, new HostOptions(StandardCharsets.UTF_8, ByteBuffer::allocate, 100));
        eager.fiber().vm().collector().earn(-1_000_000);
        while (eager.getTop() < 1_500) {
            eager.pushRootTable();
        }
        for (int round = 1; round <= 100; round++) {
            eager.newUserData(1);
            eager.setReleaseHook(-1, (vm, payload, size) -> events.add("released"));
            eager.pop(1);
            assertThat(events).hasSize(round);
        }
    }
}
