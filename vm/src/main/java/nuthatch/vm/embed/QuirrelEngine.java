package nuthatch.vm.embed;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.script.AbstractScriptEngine;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/**
 * Quirrel for {@code javax.script}, with the standard modules. A text's value is what it returns. The context's
 * attributes are the root table, and a name that a text does not declare means one of them. What its top level declares
 * with {@code function}, {@code class} or {@code let} becomes an attribute.
 */
public final class QuirrelEngine extends AbstractScriptEngine implements Compilable, Invocable {
    private final QuirrelEngineFactory factory;
    private final ScriptVm vm = new ScriptVm().addStandardModules();
    private final Boundary boundary = vm.boundary;
    private final ContextScope scope = new ContextScope(boundary, this::activeContext);

    /** That of the evaluation in progress. */
    private @Nullable ScriptContext evaluating;

    QuirrelEngine(QuirrelEngineFactory factory) {
        this.factory = factory;
        boundary.setAfterCall(scope::flush);
        vm.setOutput(
                text -> write(activeContext().getWriter(), text),
                text -> write(activeContext().getErrorWriter(), text));
    }

    private ScriptContext activeContext() {
        return evaluating == null ? context : evaluating;
    }

    private static void write(@Nullable Writer writer, String text) {
        try {
            if (writer != null) {
                writer.write(text);
                writer.flush();
            }
        } catch (IOException failure) {
            throw Failures.errorOf(failure);
        }
    }

    /** The VM behind the engine, to give it limits, a loader or modules, to pump it, or to stop it. */
    public ScriptVm vm() {
        return vm;
    }

    @Override
    public @Nullable Object eval(String text, ScriptContext given) throws ScriptException {
        return evaluate(given, () -> closureOf(text));
    }

    @Override
    public @Nullable Object eval(Reader reader, ScriptContext given) throws ScriptException {
        return eval(read(reader), given);
    }

    @Override
    public CompiledScript compile(String text) throws ScriptException {
        ScriptFunction compiled = translated(() -> boundary.enter(() -> new ScriptFunction(boundary, closureOf(text))));
        return new CompiledScript() {
            @Override
            public @Nullable Object eval(ScriptContext given) throws ScriptException {
                return evaluate(given, () -> compiled.value);
            }

            @Override
            public ScriptEngine getEngine() {
                return QuirrelEngine.this;
            }
        };
    }

    @Override
    public CompiledScript compile(Reader reader) throws ScriptException {
        return compile(read(reader));
    }

    private Closure closureOf(String text) {
        Object name = Objects.requireNonNullElse(activeContext().getAttribute(FILENAME), "eval");
        Script script = boundary.scripts.parse(ModuleSource.of(name.toString(), text).source);
        return boundary.scripts.compile(TopLevelExports.addTo(script), scope::has);
    }

    private @Nullable Object evaluate(ScriptContext given, Supplier<Object> function) throws ScriptException {
        Objects.requireNonNull(given);
        return run(() -> {
            ScriptContext outer = evaluating;
            scope.flush();
            evaluating = given;
            try {
                return finishing(() -> boundary.call(
                        function.get(), boundary.vm.mainFiber().rootTable(), new Object[0], JavaType.ANY));
            } finally {
                boundary.vm.budget().exempt(() -> {
                    scope.flush();
                    return true;
                });
                evaluating = outer;
            }
        });
    }

    /** Callers of this interface know nothing of pumping, so the async tasks that need not wait run at once. */
    private @Nullable Object finishing(Supplier<@Nullable Object> call) {
        Object result = call.get();
        while (boundary.vm.runningFiber().depth() == 0 && AsyncLibrary.hasWork(boundary.vm)) {
            boundary.pump.runTasks();
        }
        return result;
    }

    @Override
    public @Nullable Object invokeFunction(String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        return invokeMethod(vm.globals(), name, arguments);
    }

    /** The owner is a {@link ScriptObject}, or the map that a text has returned. */
    @Override
    public @Nullable Object invokeMethod(Object owner, String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        ScriptObject object = objectOf(owner);
        if (!(translated(() -> object.get(name)) instanceof ScriptFunction)) {
            throw new NoSuchMethodException(name);
        }
        Object[] given = arguments == null ? new Object[0] : arguments;
        return run(() -> finishing(() -> object.invoke(name, given)));
    }

    @Override
    public <T> @Nullable T getInterface(Class<T> type) {
        return getInterface(vm.globals(), type);
    }

    @Override
    public <T> @Nullable T getInterface(Object owner, Class<T> type) {
        if (type == null || !type.isInterface()) {
            throw new IllegalArgumentException("An interface is needed.");
        }
        ScriptObject object = objectOf(owner);
        try {
            return object.as(type);
        } catch (ConversionException lacking) {
            return null;
        }
    }

    private ScriptObject objectOf(@Nullable Object owner) {
        if (!(owner instanceof ScriptObject || owner instanceof Map)) {
            throw new IllegalArgumentException("An object of a script's is needed.");
        }
        return boundary.enter(() -> JavaType.cast(
                ScriptObject.class, boundary.toJava(boundary.toScript(owner), JavaType.of(ScriptObject.class))));
    }

    @Override
    public Bindings createBindings() {
        return new SimpleBindings();
    }

    @Override
    public ScriptEngineFactory getFactory() {
        return factory;
    }

    private @Nullable Object run(Supplier<@Nullable Object> work) throws ScriptException {
        return translated(() -> boundary.enter(work));
    }

    private static <T extends @Nullable Object> T translated(Supplier<T> work) throws ScriptException {
        try {
            return work.get();
        } catch (QuirrelException failure) {
            ScriptException exception = new ScriptException(
                    failure.reason(),
                    failure.place().map(StackTraceElement::getFileName).orElse(null),
                    failure.place().map(StackTraceElement::getLineNumber).orElse(-1),
                    failure instanceof CompileException compiling ? compiling.column() : -1);
            exception.initCause(failure);
            throw exception;
        } catch (ConversionException unfit) {
            throw new ScriptException(unfit);
        }
    }

    private static String read(Reader reader) throws ScriptException {
        try {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (IOException failure) {
            throw new ScriptException(failure);
        }
    }
}
