package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Predefined;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.CppParser;
import nuthatch.debugger.lab.syntax.CppStatement;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/**
 * Checks a whole file. One with no {@code main} is a snippet: its statements, and its variables that are not static,
 * make up a function that takes {@code v}.
 */
public final class ProgramChecker {
    private static final DataType ARGUMENTS = new DataType.Pointer(new DataType.Pointer(Basic.CHAR, false), false);
    private static final DataType CONSTANT_ARGUMENTS =
            new DataType.Pointer(new DataType.Pointer(Basic.CHAR, true), false);
    private static final Set<DataType> TYPES_OF_MAIN = Set.of(
            new DataType.Function(Basic.INT, List.of(), false),
            new DataType.Function(Basic.INT, List.of(Basic.INT, ARGUMENTS), false),
            new DataType.Function(Basic.INT, List.of(Basic.INT, CONSTANT_ARGUMENTS), false));

    private final CppParser.File file;
    private final CppSymbolTable names;
    private final StatementChecker statements;
    private final StructChecker structs;
    private final List<TypedStatement> start = new ArrayList<>();

    private ProgramChecker(CppParser.File file, boolean isSnippet) {
        this.file = file;
        names = new CppSymbolTable(file, isSnippet);
        statements = new StatementChecker(names);
        structs = new StructChecker(names, statements);
    }

    /**
     * Checks a byte string.
     *
     * @throws SourceError at the first thing that is wrong, or outside the subset
     */
    public static TypedProgram check(String code) {
        CppParser.File file = Predefined.parse(code);
        boolean hasMain = file.items().stream()
                .anyMatch(item -> item instanceof CppStatement.Define define
                        && define.function().name().equals("main"));
        ProgramChecker checker = new ProgramChecker(file, !hasMain);
        return hasMain ? checker.program() : checker.snippet();
    }

    private TypedProgram program() {
        file.items().forEach(this::global);
        return finish(Objects.requireNonNull(names.routines.get("main")), null);
    }

    private TypedProgram snippet() {
        DataType vm = names.catalogue.vmType();
        Routine main = new Routine("snippet", new DataType.Function(Basic.LONG, List.of(vm), false), true);
        HostPosition first = new HostPosition(1, 1);
        List<TypedStatement> actions = new ArrayList<>();
        boolean isNative = false;
        names.enter();
        CppVariable v = names.declare(Declarator.of(first, "v", vm), false);
        names.enter();
        for (CppStatement item : file.items()) {
            if (isGlobalInSnippet(item)) {
                names.amongGlobals(() -> global(item));
            } else {
                statements.within(main);
                statements.returnsMoreThanZero = false;
                statements.check(item, actions);
                isNative |= statements.returnsMoreThanZero;
            }
        }
        boolean opensItsOwn = !v.equals(names.variable("v"));
        TypedStatement.Scope inner = statements.closeScope(actions);
        main.define(new Routine.Body(first, List.of(v), statements.closeScope(List.of(inner)), file.end()));
        SnippetStubs stubs = Objects.requireNonNull(names.stubs);
        return finish(
                main,
                new TypedProgram.Snippet(
                        opensItsOwn,
                        isNative,
                        List.copyOf(stubs.slots),
                        List.copyOf(stubs.vms),
                        List.copyOf(stubs.assumptions)));
    }

    private static boolean isGlobalInSnippet(CppStatement item) {
        return item instanceof CppStatement.Define
                || item instanceof CppStatement.DefineStruct
                || item instanceof CppStatement.Method
                || (item instanceof CppStatement.Declare declare
                        && (declare.isStatic() || declare.declarators().get(0).type() instanceof DataType.Function));
    }

    private void global(CppStatement item) {
        if (item instanceof CppStatement.Define define) {
            define(define);
        } else if (item instanceof CppStatement.DefineStruct struct) {
            structs.define(struct);
        } else if (item instanceof CppStatement.Method method) {
            structs.define(method);
        } else if (item instanceof CppStatement.Declare declare) {
            for (Declarator declarator : declare.declarators()) {
                if (!(declarator.type() instanceof DataType.Function)) {
                    statements.check(new CppStatement.Declare(declare.place(), true, List.of(declarator)), start);
                } else if (!isQuotedFromTheApi(declarator)) {
                    names.declareRoutine(declarator, declare.isStatic());
                }
            }
        } else if (!(item instanceof CppStatement.Empty)) {
            throw new SourceError(item.place(), "In a program that has a `main`, statements belong inside functions.");
        }
    }

    /** Whether a prototype in a snippet only repeats one of the API, as code that is copied from a manual may. */
    private boolean isQuotedFromTheApi(Declarator prototype) {
        ApiFunction function = names.catalogue.function(prototype.name());
        return names.stubs != null && function != null && function.type().equals(prototype.type());
    }

    private void define(CppStatement.Define define) {
        Declarator declarator = define.function();
        Routine routine = names.declareRoutine(declarator, define.isStatic());
        if (routine.isDefined()) {
            throw new SourceError(declarator.place(), "`" + routine.name() + "` is defined twice.");
        } else if (routine.name().equals("main") && (routine.isStatic || !TYPES_OF_MAIN.contains(routine.type()))) {
            throw new SourceError(
                    declarator.place(), "A program starts in `int main()` or `int main(int argc, char *argv[])`.");
        }
        statements.define(routine, declarator.place(), declarator.parameters(), define.body(), actions -> {});
    }

    private TypedProgram finish(Routine main, TypedProgram.@Nullable Snippet snippet) {
        for (Routine routine : Stream.concat(names.routines.values().stream(), names.methods.stream())
                .toList()) {
            if (!routine.isDefined() && routine.firstUse != null) {
                throw new SourceError(routine.firstUse, "`" + routine.name() + "` is declared, but never defined.");
            }
        }
        return new TypedProgram(
                List.copyOf(names.statics), List.copyOf(start), main, Set.copyOf(statements.stoppingLines), snippet);
    }
}
