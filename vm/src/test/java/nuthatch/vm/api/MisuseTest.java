package nuthatch.vm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import nuthatch.vm.Quirrel;
import nuthatch.vm.api.ApiMisuse.Kind;
import nuthatch.vm.syntax.Type;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class MisuseTest extends HostFixture {
    private static void assertMisuse(ThrowingCallable call, Kind kind, String words) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        ApiMisuse.class, misuse -> assertThat(misuse.kind()).isEqualTo(kind))
                .hasMessageContaining(words);
    }

    @Test
    void indicesAndCountsStayInsideTheFrame() {
        v.pushNull();
        v.pushNull();
        assertMisuse(() -> v.getType(0), Kind.OUT_OF_RANGE, "no index 0");
        assertMisuse(() -> v.push(3), Kind.OUT_OF_RANGE, "only 2 values, at 1 to 2 or -2 to -1");
        assertMisuse(() -> v.remove(Integer.MIN_VALUE), Kind.OUT_OF_RANGE, "out of range");
        assertMisuse(() -> v.pop(3), Kind.OUT_OF_RANGE, "takes 3 values");
        assertMisuse(() -> v.pop(-1), Kind.OUT_OF_RANGE, "negative");
        assertMisuse(() -> v.setTop(-1), Kind.OUT_OF_RANGE, "cannot be -1");
        assertMisuse(() -> v.call(2, false, false), Kind.OUT_OF_RANGE, "closure at index -3");
        assertMisuse(() -> v.newClosure(vm -> 0, 3), Kind.OUT_OF_RANGE, "takes 3 values");
        assertThat(v.getTop()).isEqualTo(2);
    }

    @Test
    void noScriptCatchesItAndTheVmCanGoOn() {
        define("bad()", vm -> {
            vm.pop(2);
            return 0;
        });
        assertMisuse(() -> evaluate("try { ::bad() } catch (e) {}"), Kind.OUT_OF_RANGE, "holds only 1 value.");
        v.setTop(0);
        evaluate("return 1");
        assertThat(types()).containsExactly(Type.INTEGER);
    }

    @Test
    void aPushDoesNotGrowTheStack() {
        assertMisuse(() -> v.setTop(2_000), Kind.NOT_ALLOWED, "sq_reservestack");
        assertThat(v.reserveStack(1_000)).isTrue();
        v.setTop(2_000);
        assertThat(v.getTop()).isEqualTo(2_000);
    }

    @Test
    void whatHasBeenFreedCannotBeUsed() {
        v.newTable();
        ObjectHandle table = v.getStackObject(-1);
        HostVm thread = v.newThread(16);
        v.pop(2);
        assertMisuse(() -> v.pushObject(table), Kind.RELEASED, "sq_addref");
        assertMisuse(() -> v.release(table), Kind.NOT_ALLOWED, "holds no reference");
        assertMisuse(thread::pushNull, Kind.RELEASED, "thread has been freed");
        v.close();
        assertMisuse(v::getTop, Kind.RELEASED, "closed");
    }

    @Test
    void valuesStayInTheirOwnVm() {
        HostVm other = Quirrel.openHost();
        other.newTable();
        assertMisuse(() -> v.move(other, 1), Kind.NOT_ALLOWED, "opened apart");
        assertMisuse(() -> v.pushObject(other.getStackObject(1)), Kind.NOT_ALLOWED, "another VM");
    }

    @Test
    void aTailCallIsReturnedByANative() {
        evaluate("return @() 1");
        v.pushNull();
        assertMisuse(() -> v.tailCall(1), Kind.NOT_ALLOWED, "none is running");
        define("drops(f): any", vm -> {
            vm.pushNull();
            vm.tailCall(1);
            return 1;
        });
        assertMisuse(() -> evaluate("::drops(@() 1)"), Kind.NOT_ALLOWED, "must return what sq_tailcall returns");
    }

    @Test
    void aNativeCannotCloseItsVm() {
        define("quit()", vm -> {
            vm.close();
            return 0;
        });
        assertMisuse(() -> evaluate("::quit()"), Kind.NOT_ALLOWED, "cannot be closed");
    }

    @Test
    void aMemberHandleBelongsToItsClass() {
        evaluate("return class { a = 1 }");
        v.pushString("a");
        MemberHandle handle = v.getMemberHandle(-2).orElseThrow();
        evaluate("return class { a = 2 }");
        assertMisuse(() -> v.getByHandle(-1, handle), Kind.WRONG_TYPE, "another class");
    }
}
