package nuthatch.vm.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nuthatch.vm.Quirrel;
import nuthatch.vm.syntax.Type;

/** An open VM, and what it has printed. */
abstract class HostFixture {
    final HostVm v = Quirrel.openHost();
    final List<String> events = new ArrayList<>();

    HostFixture() {
        v.setPrintFunctions((vm, text) -> events.add(text.strip()), (vm, text) -> events.add(text.strip()));
    }

    /** Runs a script, and leaves what it returns. */
    void evaluate(String code) {
        assertThat(v.compile(code, "test.nut", true)).isTrue();
        v.pushRootTable();
        assertThat(v.call(1, true, true))
                .as(() -> String.valueOf(v.fiber().lastError()))
                .isTrue();
        v.remove(-2);
    }

    void define(String declaration, HostFunction function) {
        v.pushRootTable();
        v.newClosureSlot(function, 0, declaration, null);
        v.pop(1);
    }

    void pushWatched(String name) {
        v.pushUserData(name);
        v.setReleaseHook(-1, (vm, payload, size) -> events.add("released " + payload));
    }

    List<Type> types() {
        return IntStream.rangeClosed(1, v.getTop()).mapToObj(v::getType).toList();
    }
}
