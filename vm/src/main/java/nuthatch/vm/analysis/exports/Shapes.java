package nuthatch.vm.analysis.exports;

import static nuthatch.vm.analysis.model.Forms.isRequire;
import static nuthatch.vm.analysis.model.Forms.stringOf;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.exports.Shape.Unknown;
import nuthatch.vm.analysis.model.Model;
import nuthatch.vm.analysis.model.Nodes;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.resolve.PredeclaredNames;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.NodeSet;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** One script among its modules: its {@link Model}, and the shapes of its values. One thread at a time may use it. */
public final class Shapes {
    /** How far a value is followed through fields and variables. */
    static final int MOST_STEPS = 64;

    private final @Nullable Path file;
    private final ModuleLookup lookup;
    private final Model model;
    private final Inference inference;

    /** What each imported name is. A module is read only when that is asked. */
    private final Map<String, Supplier<Shape>> imports = new LinkedHashMap<>();

    private final Map<String, Shape> consulted = new HashMap<>();
    private final NodeSet ignored = new NodeSet();

    Shapes(Script script, @Nullable Path file, ModuleLookup lookup) {
        this.file = file;
        this.lookup = lookup;
        Imports.of(script).forEach(this::bind);
        PredeclaredNames surroundings = new PredeclaredNames() {
            @Override
            public boolean isBound(String name) {
                return imports.containsKey(name)
                        || lookup.library.bindings().slots().containsKey(name);
            }

            @Override
            public boolean isGlobal(String name) {
                return false;
            }
        };
        model = Model.of(script, surroundings, lookup.conventions);
        inference = new Inference(this, model, file);
    }

    private void bind(Import statement) {
        String module = statement.module();
        if (statement.names().isEmpty()) {
            imports.put(Imports.boundName(statement), () -> module(module));
        }
        for (Imported imported : statement.names()) {
            if (!Imports.isWildcard(imported)) {
                imports.put(
                        Imports.boundName(imported),
                        () -> module(module).get(imported.name().text()));
            } else if (module(module) instanceof Slots exports) {
                exports.slots().forEach((name, slot) -> imports.putIfAbsent(name, slot::shape));
            }
        }
    }

    public Model model() {
        return model;
    }

    /** Where the script is saved, if it is. */
    public @Nullable Path file() {
        return file;
    }

    public Library library() {
        return lookup.library;
    }

    /** What a module exports, by the name that this script would ask for it. */
    public Shape module(String name) {
        Shape exports = consulted.get(name);
        if (exports == null) {
            exports = lookup.exportsOf(name, file);
            consulted.put(name, exports);
        }
        return exports;
    }

    /** What the script imports under a name, be that with {@code *}; null if it is not seen to import any such. */
    public @Nullable Shape importedAs(String name) {
        Supplier<Shape> shape = imports.get(name);
        return shape == null ? null : shape.get();
    }

    /** All the names that the script is seen to import. */
    public Set<String> importedNames() {
        return Collections.unmodifiableSet(imports.keySet());
    }

    /** The file of a module; null if it is native or missing. */
    public @Nullable Path fileOf(String module) {
        return lookup.isNative(module, file) ? null : lookup.find(module, file);
    }

    /** Whether another script of the project may add a slot to the table that a module has exported. */
    boolean othersMayAdd(String key, String module) {
        return file != null && lookup.index.globals.mayAdd(key, module, file, lookup.config);
    }

    /** What this script exports. Nothing is known of one with a syntax error. */
    public Shape exports() {
        return model.script().diagnostics().isEmpty() ? inference.exports() : Unknown.SHAPE;
    }

    /** The best guess at the shape of an expression, whether its value is made here or elsewhere. */
    public Shape of(Expression expression) {
        return inference.of(expression, 0);
    }

    /**
     * The shape of an expression whose value comes straight from a module or the host, or is an instance of one of the
     * host's classes; unknown for any other.
     */
    public Shape imported(Expression expression) {
        return imported(expression, 0);
    }

    private Shape imported(Expression written, int steps) {
        Expression expression = model.flow().valueOf(written);
        if (steps > MOST_STEPS) {
            return Unknown.SHAPE;
        } else if (expression instanceof Field field && !field.typeMethod()) {
            return imported(field.receiver(), steps + 1).get(field.name().text());
        } else if (expression instanceof Call call) {
            String module = requiredBy(call);
            if (module != null) {
                return ignored.contains(call) ? Unknown.SHAPE : module(module);
            }
            return imported(call.callee(), steps + 1) instanceof Slots type && type.nativeConstructor() != null
                    ? type.instance()
                    : Unknown.SHAPE;
        }
        Symbol symbol = model.resolution().find(expression);
        if (symbol == null) {
            return Unknown.SHAPE;
        } else if (symbol.kind() == Symbol.Kind.EXTERNAL && symbol.declaration() == null) {
            Shape shape = importedAs(symbol.name());
            return shape != null && shape.type() != null
                    ? shape
                    : library().bindings().get(symbol.name());
        }
        return destructured(symbol, steps);
    }

    private Shape destructured(Symbol symbol, int steps) {
        Nodes nodes = model.nodes();
        if (nodes.parent(symbol.declaration()) instanceof Variable variable
                && nodes.parent(nodes.parent(variable)) instanceof Destructure statement
                && statement.pattern().shape() == Pattern.Shape.TABLE
                && model.references().writes(symbol).isEmpty()
                && imported(statement.value(), steps + 1) instanceof Slots source) {
            return source.lacks(symbol.name()) && variable.value() != null
                    ? imported(variable.value(), steps + 1)
                    : source.get(symbol.name());
        }
        return Unknown.SHAPE;
    }

    /** The module that a call of {@code require} or {@code require_optional} asks for, if that is certain. */
    public @Nullable String requiredBy(Call call) {
        Symbol callee = model.resolution().find(call.callee());
        return isRequire(call) && (callee == null || callee.kind() == Symbol.Kind.EXTERNAL)
                ? stringOf(model.flow().valueOf(call.arguments().get(0)))
                : null;
    }

    /** From now on, takes what one call of {@code require} gives for unknown. */
    public void ignore(Call require) {
        ignored.add(require);
    }

    /** Whether the host or another script of the project puts a slot in the root table. */
    public boolean isRootSlot(String name) {
        if (!library().root().lacks(name) || !library().bindings().lacks(name)) {
            return true;
        }
        return file != null
                && lookup.index.globals.around(file, lookup.config).rootSlots().contains(name);
    }

    Map<String, Shape> consulted() {
        return Map.copyOf(consulted);
    }
}
