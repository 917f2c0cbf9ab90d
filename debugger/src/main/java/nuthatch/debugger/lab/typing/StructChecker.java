package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.CppExpression;
import nuthatch.debugger.lab.syntax.CppStatement;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Pointer;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/** Checks the definitions of structs and of their functions. */
final class StructChecker {
    private final CppSymbolTable names;
    private final StatementChecker statements;
    private final InitializerChecker initializers;

    StructChecker(CppSymbolTable names, StatementChecker statements) {
        this.names = names;
        this.statements = statements;
        initializers = statements.initializers;
    }

    /** Every function is declared before the first body is checked, so each can call all. */
    void define(CppStatement.DefineStruct written) {
        DataType.Struct struct = written.struct();
        StructDefinition definition = names.definitionOf(struct);
        for (Declarator field : written.fields()) {
            if (field.initializer() != null) {
                definition.defaults.put(
                        field.name(),
                        initializers.construction(field.type(), field.initializer(), field.name(), field.place()));
            }
        }
        List<TypedExpression> destructions = new ArrayList<>();
        for (DataType.Struct.Field field : struct.fields()) {
            TypedExpression address =
                    InitializerChecker.fieldOf(InitializerChecker.targetOf(struct), field, written.place());
            destructions.add(InitializerChecker.at(address, initializers.destruction(field.type(), written.place())));
        }
        Collections.reverse(destructions);
        definition.fieldDestruction = InitializerChecker.all(destructions);
        written.methods().forEach(method -> declare(method, definition));
        definition.isPlain = definition.constructors.isEmpty()
                && definition.defaults.isEmpty()
                && struct.fields().stream().allMatch(field -> initializers.isPlain(field.type()));
        written.methods().stream().filter(method -> method.body() != null).forEach(this::define);
    }

    private void declare(CppStatement.Method method, StructDefinition definition) {
        Declarator function = method.function();
        if (method.isConstructor()
                && function.parameters().size() == 1
                && function.parameters().get(0).type() instanceof DataType.Reference reference
                && reference.target().equals(method.owner())) {
            throw SourceError.outside(
                    method.place(), "copy constructors", "Take it out: a struct is copied field by field.");
        } else if (method.isDefaulted()) {
            definition.hasDefaultedConstructor |= method.isConstructor();
            return;
        } else if (declared(method) != null) {
            throw SourceError.outside(
                    method.place(),
                    "overloading, but for constructors with different numbers of parameters",
                    "Give one of them another name, or take it out.");
        }
        CppSymbolTable.refuseDefaultArguments(function);
        Routine routine = new Routine(method.owner() + "::" + function.name(), typeOf(method), false);
        names.methods.add(routine);
        if (method.isConstructor()) {
            definition.constructors.put(function.parameters().size(), routine);
        } else if (method.isDestructor()) {
            definition.destructor = routine;
        } else {
            definition.methods.put(function.name(), routine);
        }
    }

    private @Nullable Routine declared(CppStatement.Method method) {
        StructDefinition definition = names.definitionOf(method.owner());
        if (method.isConstructor()) {
            return definition.constructors.get(method.function().parameters().size());
        }
        return method.isDestructor()
                ? definition.destructor
                : definition.methods.get(method.function().name());
    }

    private static DataType.Function typeOf(CppStatement.Method method) {
        DataType.Function written = (DataType.Function) method.function().type();
        List<DataType> parameters = new ArrayList<>(written.parameters());
        parameters.add(0, new Pointer(method.owner(), method.constant()));
        return new DataType.Function(written.result(), List.copyOf(parameters), written.variadic());
    }

    void define(CppStatement.Method method) {
        Routine routine = declared(method);
        CppStatement.Block body = method.body();
        String name = "`" + method.owner() + "::" + method.function().name() + "`";
        if (routine == null || !routine.type().equals(typeOf(method))) {
            throw new SourceError(method.place(), name + " is not declared like this in its struct.");
        } else if (body == null || routine.isDefined()) {
            throw new SourceError(method.place(), name + (body == null ? " needs a body here." : " is defined twice."));
        }
        List<Declarator> parameters = new ArrayList<>(method.function().parameters());
        parameters.add(
                0,
                new Declarator(
                        method.place(), "this", routine.type().parameters().get(0), true, "", List.of(), null));
        statements.define(routine, method.place(), parameters, body, actions -> {
            if (method.isConstructor()) {
                initializeFields(method, actions);
            }
        });
    }

    /** In the order of the fields, whatever that of the initialisers. */
    private void initializeFields(CppStatement.Method constructor, List<TypedStatement> actions) {
        TypedExpression self = statements.expressions.value(new CppExpression.Name(constructor.place(), "this"));
        for (DataType.Struct.Field field : constructor.owner().fields()) {
            CppExpression initializer = constructor.initializers().get(field.name());
            HostPosition place = initializer == null ? constructor.place() : initializer.place();
            statements.add(place, initializers.initializeField(self, field, initializer, place), actions);
        }
    }
}
