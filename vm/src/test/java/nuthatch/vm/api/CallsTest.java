package nuthatch.vm.api;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.syntax.Type;
import org.junit.jupiter.api.Test;

class CallsTest extends HostFixture {
    @Test
    void aCallLeavesItsClosureAfterSuccessAndFailure() {
        evaluate("return @(n) 12 / n");
        v.pushNull();
        v.pushInteger(4);
        assertThat(v.call(2, true, false)).isTrue();
        assertThat(types()).containsExactly(Type.CLOSURE, Type.INTEGER);
        assertThat(v.getInteger(-1)).contains(3L);
        v.pop(1);

        v.pushNull();
        v.pushInteger(0);
        assertThat(v.call(2, true, false)).isFalse();
        assertThat(types()).containsExactly(Type.CLOSURE);
        v.getLastError();
        assertThat(v.getString(-1)).contains("integer division by zero");
    }

    @Test
    void aFunctionAsDebugHookHearsOfTheEndButNotOfErrors() {
        evaluate("return @(event, source, line, name) ::print(event.tochar())");
        v.setDebugHook();
        v.compile("throw 1", "test.nut", true);
        v.pushNull();
        assertThat(v.call(1, false, true)).isFalse();
        v.close();
        assertThat(events).containsExactly("c", "l", "r", "x");
    }

    @Test
    void textCrossesAsUtf8() {
        evaluate("return @(s) $\"{s}: {s.len()}\"");
        v.pushNull();
        v.pushString("é");
        v.call(2, true, true);
        assertThat(v.getString(-1)).contains("é: 2");
    }

    @Test
    void aTailCallThatCannotBeMadeFailsInTheNative() {
        define("forward(f): any", vm -> {
            vm.pushNull();
            int outcome = vm.tailCall(1);
            events.add("outcome " + outcome + ", top " + vm.getTop());
            return outcome;
        });
        evaluate("try { ::forward(@(x) x) } catch (e) { return e }");
        assertThat(events).containsExactly("outcome -1, top 3");
        assertThat(v.getString(-1).orElseThrow()).endsWith("(1 passed, 2 required)");
    }

    @Test
    void aNewConstTableIsSeenByTheNextCompilation() {
        evaluate("return { LIMIT = 7 }");
        v.setConstTable();
        evaluate("return LIMIT");
        assertThat(v.getInteger(-1)).contains(7L);
    }

    @Test
    void warningsReachTheHandlerUpToTheFirstError() {
        v.setCompilerErrorHandler(
                (vm, severity, description, source, line, column, context) -> events.add(line + " " + description));
        assertThat(v.compile("if (1)\n{ }\nlet = 1\nif (1)\n{ }", "test.nut", true))
                .isFalse();
        assertThat(events)
                .containsExactly(
                        "2 WARNING: w263 (egyptian-braces) Indentation style: 'egyptian braces' required.",
                        "3 ERROR: expected 'IDENTIFIER'");
    }

    @Test
    void aRewindTakesBackWhatTheHostHasDone() {
        v.newUserData(4);
        ObjectHandle handle = v.getStackObject(-1);
        Checkpoint before = v.fiber().vm().heap().checkpoint();
        v.setTypeTag(-1, "tag");
        v.addReference(handle);
        v.setForeignPointer("mine");
        v.pop(1);

        v.fiber().vm().heap().restore(before);

        assertThat(v.getTypeTag(-1)).contains(new UserPointer(null));
        assertThat(v.getReferenceCount(handle)).isZero();
        assertThat(v.getForeignPointer()).isNull();
    }
}
