package nuthatch.vm.embed;

import java.util.List;
import java.util.Objects;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import nuthatch.vm.Quirrel;
import org.jspecify.annotations.Nullable;

/** Makes the {@code javax.script} engine named {@code quirrel}. */
public final class QuirrelEngineFactory implements ScriptEngineFactory {
    @Override
    public String getEngineName() {
        return "Nuthatch";
    }

    @Override
    public String getEngineVersion() {
        return Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "unknown");
    }

    @Override
    public List<String> getExtensions() {
        return List.of("nut");
    }

    @Override
    public List<String> getMimeTypes() {
        return List.of("text/x-quirrel");
    }

    @Override
    public List<String> getNames() {
        return List.of("quirrel", "Quirrel", "nuthatch");
    }

    @Override
    public String getLanguageName() {
        return "Quirrel";
    }

    @Override
    public String getLanguageVersion() {
        return Quirrel.VERSION;
    }

    /** {@code THREADING} is null: one thread at a time may use an engine. */
    @Override
    public @Nullable Object getParameter(String key) {
        return switch (key) {
            case ScriptEngine.ENGINE -> getEngineName();
            case ScriptEngine.ENGINE_VERSION -> getEngineVersion();
            case ScriptEngine.NAME -> getNames().get(0);
            case ScriptEngine.LANGUAGE -> getLanguageName();
            case ScriptEngine.LANGUAGE_VERSION -> getLanguageVersion();
            default -> null;
        };
    }

    @Override
    public String getMethodCallSyntax(String object, String method, String... arguments) {
        return object + "." + method + "(" + String.join(", ", arguments) + ")";
    }

    @Override
    public String getOutputStatement(String text) {
        return "print(" + StubScript.quoted(text) + ")";
    }

    @Override
    public String getProgram(String... statements) {
        return String.join(";\n", statements);
    }

    @Override
    public QuirrelEngine getScriptEngine() {
        return new QuirrelEngine(this);
    }
}
