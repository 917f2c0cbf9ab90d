package nuthatch.vm.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.IntSupplier;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.Test;

class QuirrelEngineTest {
    private final ScriptEngine engine = new ScriptEngineManager().getEngineByName("quirrel");

    @Test
    void aTextsValueIsWhatItReturns() throws ScriptException {
        assertThat(engine.eval("from \"math\" import abs\nreturn abs(-2)")).isEqualTo(2L);
        assertThat(engine.eval(new StringReader("let a = 1"))).isNull();
        assertThat(new ScriptEngineManager().getEngineByExtension("nut")).isInstanceOf(QuirrelEngine.class);
    }

    @Test
    void attributesAreNames() throws ScriptException {
        engine.put("count", 1);
        engine.put("type", "mine");
        engine.put("unused", Thread.currentThread());
        engine.getBindings(ScriptContext.GLOBAL_SCOPE).put("shared", List.of(5));

        assertThat(engine.eval("count += shared[0]; count++; made <- type; return ::count"))
                .isEqualTo(7L);

        assertThat(engine.get("count")).isEqualTo(7L);
        assertThat(engine.get("made")).isEqualTo("mine");
        assertThat(engine.get("shared")).isNull();
        assertThat(engine.eval("count = 0; return ::array(2).len()")).isEqualTo(2L);
        assertThat(engine.get("count")).isEqualTo(0L);
    }

    @Test
    void declarationsLastAndLocalsDoNot() throws ScriptException {
        engine.eval("let seen = []; local own = 1; function see(x) { seen.append(x) }; let {a} = {a = 2}");
        engine.eval("see(a); seen.append(3)");

        assertThat(engine.eval("return seen")).isEqualTo(List.of(2L, 3L));
        assertThatThrownBy(() -> engine.eval("return own")).hasMessageContaining("'own'");
    }

    @Test
    void aCompiledTextRunsInEachContext() throws ScriptException {
        CompiledScript script = ((Compilable) engine).compile("result <- x * 2");
        SimpleBindings first = new SimpleBindings(new HashMap<>(Map.of("x", 1)));
        SimpleBindings second = new SimpleBindings(new HashMap<>(Map.of("x", 2.5)));

        script.eval(first);
        script.eval(second);

        assertThat(first).containsEntry("result", 2L).containsEntry("x", 1);
        assertThat(second).containsEntry("result", 5f);
        assertThat(engine.get("result")).isNull();
    }

    @Test
    void functionsAndMethodsAreInvoked() throws ScriptException, NoSuchMethodException {
        Invocable invocable = (Invocable) engine;
        Object returned = engine.eval("""
                function applyAsInt(a, b) { return a + b + bonus }
                let counter = {n = 0, function getAsInt() { return ++this.n }}
                return {twice = @(x) 2 * x}""");
        engine.put("bonus", 10);

        assertThat(invocable.invokeFunction("applyAsInt", 1, 2)).isEqualTo(13L);
        assertThat(invocable.getInterface(IntBinaryOperator.class).applyAsInt(2, 2))
                .isEqualTo(14);
        assertThat(invocable.invokeMethod(engine.get("counter"), "getAsInt")).isEqualTo(1L);
        assertThat(invocable
                        .getInterface(engine.get("counter"), IntSupplier.class)
                        .getAsInt())
                .isEqualTo(2);
        assertThat(invocable.invokeMethod(returned, "twice", 4)).isEqualTo(8L);
        assertThat(invocable.getInterface(Runnable.class)).isNull();
        assertThatThrownBy(() -> invocable.invokeFunction("absent")).isInstanceOf(NoSuchMethodException.class);
    }

    @Test
    void anErrorHasItsLine() {
        engine.put(ScriptEngine.FILENAME, "rule.nut");

        ScriptException thrown = catchThrowableOfType(ScriptException.class, () -> engine.eval("\n\nthrow \"no\""));
        ScriptException broken =
                catchThrowableOfType(ScriptException.class, () -> ((Compilable) engine).compile("\nlet = 1"));

        assertThat(thrown).hasMessage("no in rule.nut at line number 3");
        assertThat(List.of(broken.getLineNumber(), broken.getColumnNumber())).containsExactly(2, 5);
    }

    @Test
    void outputGoesToTheContextAndTasksRun() throws ScriptException {
        StringWriter output = new StringWriter();
        engine.getContext().setWriter(output);

        engine.eval(engine.getFactory()
                .getProgram(
                        "(async function() { print(await 1) })()",
                        engine.getFactory().getOutputStatement("\"é\\\n")));

        assertThat(output).hasToString("\"é\\\n1");
    }

    @Test
    void itsVmCanBeLimited() {
        ((QuirrelEngine) engine).vm().limitTicks(100);

        assertThatThrownBy(() -> engine.eval("before <- 1; while (true) {}"))
                .isInstanceOf(ScriptException.class)
                .hasCauseInstanceOf(BudgetException.class);
        assertThat(engine.get("before")).isEqualTo(1L);
    }
}
