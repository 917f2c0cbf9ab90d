package nuthatch.vm.analysis.setup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Goes once through the statements of a script in the order of the source, into every branch and function. */
final class ScriptWalk {
    final UsageSearch search;
    final Path file;
    final NameEnvironment names;

    private final Script script;
    private final ExpressionWalk expressions = new ExpressionWalk(this);

    /** What the function that is being walked, or the top level, has returned so far. */
    private List<AbstractValue> returned = new ArrayList<>();

    ScriptWalk(UsageSearch search, Script script, Path file) {
        this.search = search;
        this.script = script;
        this.file = file;
        names = new NameEnvironment(search, script);
    }

    AbstractValue exports() {
        script.statements().forEach(this::walk);
        // After a syntax error, a name may be free only because its declaration was lost.
        if (script.diagnostics().isEmpty()) {
            names.finish();
        }
        return AbstractValue.Either.of(returned);
    }

    AbstractValue function(FunctionLiteral function) {
        List<Usage> parameters = new ArrayList<>();
        for (Binding binding : function.parameters()) {
            Usage parameter = new Usage();
            parameters.add(parameter);
            bind(binding, parameter);
        }
        List<AbstractValue> outer = returned;
        returned = new ArrayList<>();
        walk(function.body());
        AbstractValue result = AbstractValue.Either.of(returned);
        returned = outer;
        return new AbstractValue.Function(parameters, result);
    }

    /** Takes any node that has no value of its own. */
    void walk(Node node) {
        if (node instanceof Expression expression) {
            expressions.valueOf(expression);
        } else if (node instanceof Evaluate statement && statement.expression() instanceof Call call) {
            valueOf(call).use(Use.DISCARDED);
        } else if (node instanceof Import statement) {
            bind(statement);
        } else if (node instanceof Variable variable) {
            AbstractValue value = valueOf(variable.value());
            value.useAs(variable.type());
            names.declare(variable.name(), value);
        } else if (node instanceof Destructure statement) {
            bind(statement.pattern(), valueOf(statement.value()));
        } else if (node instanceof Constant constant) {
            declare(constant.name(), expressions.constant(constant.value()), constant.global());
        } else if (node instanceof Enumeration enumeration) {
            declare(enumeration.name(), AbstractValue.Unknown.VALUE, enumeration.global());
        } else if (node instanceof Return exit) {
            returned.add(valueOf(exit.value()));
        } else if (node instanceof Foreach loop) {
            valueOf(loop.container()).use(Use.ITERATED);
            bind(loop.value(), AbstractValue.Unknown.VALUE);
            walk(loop.body());
        } else if (node instanceof If choice) {
            Stream.ofNullable(choice.initializer()).forEach(this::walk);
            valueOf(choice.condition()).use(Use.AS_CONDITION);
            walk(choice.whenTrue());
            Stream.ofNullable(choice.whenFalse()).forEach(this::walk);
        } else if (node instanceof While loop) {
            valueOf(loop.condition()).use(Use.AS_CONDITION);
            walk(loop.body());
        } else if (node instanceof Catch clause) {
            valueOf(clause.type()).use(Use.AS_CLASS);
            walk(clause.body());
        } else {
            Tree.forEachChild(node, this::walk);
        }
    }

    private AbstractValue valueOf(@Nullable Expression expression) {
        return expression == null ? AbstractValue.Unknown.VALUE : expressions.valueOf(expression);
    }

    private void declare(Name name, AbstractValue value, boolean global) {
        names.declare(name, value);
        if (global) {
            search.constants.store(name.text(), value);
        }
    }

    private void bind(Import statement) {
        AbstractValue module = search.module(statement.module(), file, SlotAccessKind.SLOT);
        if (statement.names().isEmpty()) {
            names.importAs(Imports.boundName(statement), module);
        }
        for (Imported imported : statement.names()) {
            if (Imports.isWildcard(imported)) {
                names.importAll(module);
            } else {
                names.importAs(
                        Imports.boundName(imported), module.slot(imported.name().text(), SlotAccessKind.SLOT));
            }
        }
    }

    private void bind(Binding binding, AbstractValue value) {
        if (binding instanceof Variable variable) {
            valueOf(variable.value());
            value.useAs(variable.type());
            names.declare(variable.name(), value);
            return;
        }
        Pattern pattern = (Pattern) binding;
        int position = 0;
        for (Variable part : pattern.variables()) {
            position++;
            boolean hasDefault = part.value() != null;
            if (!hasDefault && value instanceof Usage whole) {
                // Not even a module that is asked for as optional can be null here.
                whole.demand(SlotAccessKind.METHOD);
            }
            if (pattern.shape() == Pattern.Shape.TABLE) {
                bind(part, value.slot(part.name().text(), hasDefault ? SlotAccessKind.OPTIONAL : SlotAccessKind.SLOT));
            } else {
                bind(part, hasDefault ? AbstractValue.Unknown.VALUE : value.element(position));
            }
        }
    }
}
