package nuthatch.vm.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ConversionsTest {
    enum Mood {
        CALM,
        CROSS
    }

    record Point(int x, double y) {
        Point {
            if (x < 0) {
                throw new IllegalArgumentException("x is negative");
            }
        }
    }

    record Route(
            String name,
            List<Point> stops,
            Map<Mood, int[]> moods,
            Optional<String> note,
            @Nullable Route next) {}

    interface Rules {
        int score(Point at);

        List<Point> spawn();

        default String title() {
            return "untitled";
        }
    }

    private final ScriptVm vm = new ScriptVm();
    private final ScriptFunction same = vm.eval("return @(x) x", ScriptFunction.class);

    @AfterEach
    void close() {
        vm.close();
    }

    @Test
    void scalarsGoBothWays() {
        assertThat(vm.eval("return [null, true, 7, 0.5, \"é\"]")).isEqualTo(Arrays.asList(null, true, 7L, 0.5f, "é"));
        assertThat(same.call(List.of((byte) 1, (short) 2, 3, BigInteger.TEN, 0.25, 'c', Mood.CALM, Optional.of("🐦"))))
                .isEqualTo(List.of(1L, 2L, 3L, 10L, 0.25f, "c", "CALM", "🐦"));
        assertThat(same.callFor(int.class, 7)).isEqualTo(7);
        assertThat(same.callFor(double.class, 7)).isEqualTo(7.0);
        assertThat(same.callFor(long.class, Long.MIN_VALUE)).isEqualTo(Long.MIN_VALUE);
        assertThat(same.callFor(Mood.class, "CROSS")).isEqualTo(Mood.CROSS);
        assertThat(same.callFor(byte[].class, (Object) new byte[] {-1, 0, 65})).containsExactly(-1, 0, 65);
    }

    @Test
    void recordsGoBothWays() {
        Route route = vm.eval(
                "return {name = \"a\", stops = [{x = 1, y = 2}], moods = {CALM = [3]}, extra = 1}", Route.class);

        assertThat(route.stops()).containsExactly(new Point(1, 2));
        assertThat(route.moods().get(Mood.CALM)).containsExactly(3);
        assertThat(route.note()).isEmpty();
        assertThat(route.next()).isNull();
        assertThat(vm.put("route", route).eval("return ::route.stops[0].y + ::route.moods.CALM[0]"))
                .isEqualTo(5f);
    }

    @Test
    void whatDoesNotFitIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> vm.eval("return {name = \"a\", stops = [{x = 1.5, y = 2}]}", Route.class))
                .isInstanceOf(ConversionException.class)
                .hasMessage("at .stops[0].x: expected Integer, but got the float 1.5");
        assertThatThrownBy(() -> vm.eval("return {x = 1}", Point.class)).hasMessage("at .y: the slot is missing");
        assertThatThrownBy(() -> vm.eval("return {x = -1, y = 0}", Point.class)).hasMessage("x is negative");
        assertThatThrownBy(() -> same.callFor(int.class, 1L << 31))
                .hasMessage("2147483648 is out of range for Integer");
        assertThatThrownBy(() -> same.callFor(int.class, (Object) null)).hasMessage("expected Integer, but got null");
        assertThatThrownBy(() -> same.callFor(Mood.class, "GLAD"))
                .hasMessage("expected one of [CALM, CROSS], but got the string \"GLAD\"");
        assertThatThrownBy(() -> same.call(BigInteger.ONE.shiftLeft(63))).hasMessageContaining("does not fit");
        assertThatThrownBy(() -> same.call(Map.of("t", List.of(Thread.currentThread()))))
                .hasMessage(
                        "at .t[0]: scripts cannot be given a java.lang.Thread, which has no member that is @Exposed");
        assertThatThrownBy(() -> same.call(String.class)).hasMessageContaining("java.lang.String");
    }

    @Test
    void whatIsSharedIsConvertedOnce() {
        List<?> doubled = vm.eval("local a = []; for (local i = 0; i < 100; i++) a = [a, a]; return a", List.class);

        assertThat(doubled.get(0) == doubled.get(1)).isTrue();
        assertThat(vm.put("a", doubled).eval("return ::a[0] == ::a[1]")).isEqualTo(true);
    }

    @Test
    void aCycleClosesWithAHandle() {
        Map<?, ?> table = (Map<?, ?>) vm.eval("let t = {n = 1}; t.self <- t; return t");

        assertThat(((ScriptObject) table.get("self")).get("n")).isEqualTo(1L);
        assertThatThrownBy(() ->
                        vm.eval("let t = {name = \"\", stops = [], moods = {}}; t.next <- t; return t", Route.class))
                .hasMessageContaining(".next: the value holds itself");
    }

    @Test
    void aDeepValueDoesNotOverflowTheStack() {
        List<Object> deep = List.of();
        for (int level = 0; level < 100_000; level++) {
            deep = List.<Object>of(deep);
        }
        Object given = deep;

        assertThat(vm.eval("local a = []; for (local i = 0; i < 100000; i++) a = [a]; return a") instanceof List)
                .isTrue();
        assertThatThrownBy(() -> same.call(given)).hasMessageEndingWith("nested more than 200 deep");
    }

    @Test
    void anObjectIsHeldByReference() {
        ScriptObject bag = vm.eval(
                "let bag = {items = [1], function add(x) { this.items.append(x); return this.items.len() }}"
                        + "; ::weak <- bag.weakref(); return bag",
                ScriptObject.class);

        bag.put("owner", "Wren");

        assertThat(bag.invoke(int.class, "add", 2)).isEqualTo(2);
        assertThat(bag.get("items", ScriptObject.class).asList(Integer.class)).containsExactly(1, 2);
        assertThat(vm.eval("return ::weak.owner")).isEqualTo("Wren");
        assertThat(same.callFor(ScriptObject.class, bag)).isEqualTo(bag);
        assertThat(bag.get("len")).isNull();
        assertThatThrownBy(() -> bag.invoke("drop")).hasMessage("the index 'drop' (type='string') does not exist");
    }

    @Test
    void aFrozenObjectStaysFrozen() {
        ScriptObject frozen = vm.eval("return freeze({inner = {}})", ScriptObject.class);

        assertThatThrownBy(() -> frozen.get("inner", ScriptObject.class).put("a", 1))
                .hasMessage("trying to modify immutable 'table'");
    }

    @Test
    void anObjectOfAnotherVmIsRefused() {
        try (ScriptVm other = new ScriptVm()) {
            assertThatThrownBy(() -> other.put("f", same)).hasMessage("this function belongs to another VM");
        }
    }

    @Test
    void aScriptImplementsAnInterface() {
        Rules rules = vm.eval(
                "return {bonus = 10, score = @(at) at.x + this.bonus, spawn = @() [{x = 1, y = 1}]}", Rules.class);

        assertThat(rules.score(new Point(2, 0))).isEqualTo(12);
        assertThat(rules.spawn()).containsExactly(new Point(1, 1));
        assertThat(rules.title()).isEqualTo("untitled");
        assertThat(vm.put("rules", rules).eval("return ::rules.bonus")).isEqualTo(10L);
        assertThat(vm.eval("return @(a, b) a * b", IntBinaryOperator.class).applyAsInt(6, 7))
                .isEqualTo(42);
        assertThatThrownBy(() -> vm.eval("return {score = @(at) 1}", Rules.class))
                .hasMessage("the table has no function spawn, which Rules needs");
    }
}
