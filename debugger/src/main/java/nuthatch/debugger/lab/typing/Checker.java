package nuthatch.debugger.lab.typing;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.Parser;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.debugger.lab.syntax.Statement;
import nuthatch.vm.api.HostFunction;
import org.jspecify.annotations.Nullable;

/**
 * Checks a whole file. One with no {@code main} is a snippet: its statements, and its variables that are not static,
 * make up a function that takes {@code v}. If it has functions and no statements, the Lab will call them.
 */
public final class Checker {
    private static final DataType.Function MAIN = new DataType.Function(Basic.INT, List.of(), false);
    private static final DataType.Function MAIN_WITH_ARGUMENTS = new DataType.Function(
            Basic.INT, List.of(Basic.INT, new DataType.Pointer(new DataType.Pointer(Basic.CHAR, false), false)), false);

    private final Parser.File file;
    private final Names names;
    private final StatementChecker statements;
    private final List<Action> start = new ArrayList<>();

    private Checker(Parser.File file, boolean isSnippet) {
        this.file = file;
        names = new Names(file, isSnippet);
        statements = new StatementChecker(names);
    }

    /**
     * Checks a byte string.
     *
     * @throws SourceError at the first thing that is wrong, or outside the subset
     */
    public static Checked check(String code) {
        Parser.File file = Parser.parse(code, Catalogue.standard().types());
        boolean hasMain = file.items().stream()
                .anyMatch(item -> item instanceof Statement.Define define
                        && define.function().name().equals("main"));
        Checker checker = new Checker(file, !hasMain);
        return hasMain ? checker.program() : checker.snippet();
    }

    private Checked program() {
        file.items().forEach(this::global);
        return finish(Objects.requireNonNull(names.routines.get("main")), null);
    }

    private Checked snippet() {
        DataType vm = names.catalogue.vmType();
        Routine main = new Routine("snippet", new DataType.Function(Basic.LONG, List.of(vm), false), true);
        Place first = new Place(1, 1);
        List<Action> actions = new ArrayList<>();
        boolean isNative = false;
        boolean onlyDefines = file.items().stream().anyMatch(Statement.Define.class::isInstance)
                && file.items().stream()
                        .allMatch(item -> item instanceof Statement.Define
                                || item instanceof Statement.Declare
                                || item instanceof Statement.Empty);
        names.enter();
        Variable v = names.declare(new Declarator(first, "v", vm, false, "", List.of(), null), false);
        names.enter();
        for (Statement item : file.items()) {
            if (onlyDefines || isGlobalInSnippet(item)) {
                names.amongGlobals(() -> global(item));
            } else {
                statements.within(main);
                statements.returnsMoreThanZero = false;
                statements.check(item, actions);
                isNative |= statements.returnsMoreThanZero;
            }
        }
        boolean opensItsOwn = !v.equals(names.variable("v"));
        Action.Scope inner = statements.closeScope(actions);
        main.define(new Routine.Body(first, List.of(v), statements.closeScope(List.of(inner)), file.end()));
        StandIns standIns = Objects.requireNonNull(names.standIns);
        List<Variable> vms = onlyDefines
                ? names.statics.stream()
                        .filter(global -> global.type().equals(vm))
                        .toList()
                : List.copyOf(standIns.vms);
        List<Subject> subjects = onlyDefines ? subjects() : List.of();
        return finish(
                main,
                new Checked.Snippet(
                        opensItsOwn,
                        isNative,
                        List.copyOf(standIns.slots),
                        vms,
                        subjects,
                        List.copyOf(standIns.assumptions)));
    }

    /** The functions that nothing calls, but for hooks and handlers, which are the VM's to call. */
    private List<Subject> subjects() {
        List<Subject> subjects = new ArrayList<>();
        for (Statement item : file.items()) {
            if (item instanceof Statement.Define define) {
                Routine routine = Objects.requireNonNull(
                        names.routines.get(define.function().name()));
                Class<?> callback = names.catalogue
                        .callbackOf(routine.type())
                        .map(Method::getDeclaringClass)
                        .orElse(null);
                boolean isPassed = routine.firstUse != null && callback != null;
                boolean isNative = callback == HostFunction.class
                        && (isPassed || !define.function().typeName().equals("SQRESULT"));
                if (!routine.isCalled && (isNative || !isPassed)) {
                    subjects.add(new Subject(routine, isNative));
                }
            }
        }
        return List.copyOf(subjects);
    }

    private static boolean isGlobalInSnippet(Statement item) {
        return item instanceof Statement.Define
                || (item instanceof Statement.Declare declare
                        && (declare.isStatic() || declare.declarators().get(0).type() instanceof DataType.Function));
    }

    private void global(Statement item) {
        if (item instanceof Statement.Define define) {
            define(define);
        } else if (item instanceof Statement.Declare declare) {
            for (Declarator declarator : declare.declarators()) {
                if (!(declarator.type() instanceof DataType.Function)) {
                    statements.check(new Statement.Declare(declare.place(), true, List.of(declarator)), start);
                } else if (!isQuotedFromTheApi(declarator)) {
                    names.declareRoutine(declarator, declare.isStatic());
                }
            }
        } else if (!(item instanceof Statement.Empty)) {
            throw new SourceError(item.place(), "In a program that has a `main`, statements belong inside functions.");
        }
    }

    /** A manual shows prototypes, and a snippet may bring one along. */
    private boolean isQuotedFromTheApi(Declarator prototype) {
        ApiFunction function = names.catalogue.function(prototype.name());
        return names.standIns != null && function != null && function.type().equals(prototype.type());
    }

    private void define(Statement.Define define) {
        Declarator declarator = define.function();
        Routine routine = names.declareRoutine(declarator, define.isStatic());
        boolean fitsMain = routine.type().equals(MAIN) || routine.type().equals(MAIN_WITH_ARGUMENTS);
        if (routine.isDefined()) {
            throw new SourceError(declarator.place(), "`" + routine.name() + "` is defined twice.");
        } else if (routine.name().equals("main") && (routine.isStatic || !fitsMain)) {
            throw new SourceError(declarator.place(), "A program starts in `int main()`.");
        }
        statements.define(routine, declarator, define.body());
    }

    private Checked finish(Routine main, Checked.@Nullable Snippet snippet) {
        for (Routine routine : names.routines.values()) {
            if (!routine.isDefined() && routine.firstUse != null) {
                throw new SourceError(routine.firstUse, "`" + routine.name() + "` is declared, but never defined.");
            }
        }
        return new Checked(
                List.copyOf(names.statics), List.copyOf(start), main, Set.copyOf(statements.stoppingLines), snippet);
    }
}
