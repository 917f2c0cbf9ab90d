package nuthatch.debugger.lab.typing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.CLibrary;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.catalogue.Predefined;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.CppExpression;
import nuthatch.debugger.lab.syntax.CppParser;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.debugger.lab.syntax.TypeTable;
import nuthatch.debugger.lab.syntax.UnsupportedWords;
import nuthatch.vm.resolve.Spelling;
import org.jspecify.annotations.Nullable;

/** What the names of a program stand for, at the place that is being checked. */
final class CppSymbolTable {
    /**
     * Names that {@code stdio.h} and {@code string.h} declare, and that a program might well try to use for a global of
     * its own.
     */
    private static final Set<String> TAKEN_FROM_GLOBALS =
            Set.of("index", "rindex", "remove", "rename", "rewind", "getline", "basename", "stdin", "stdout", "stderr");

    private static final Set<String> MACROS = Set.of("EOF", "BUFSIZ", "linux", "unix", "errno");

    final Catalogue catalogue = Catalogue.standard();
    final Headers headers;
    final TypeTable types;

    /** Null in a whole program, where nothing is assumed. */
    final @Nullable SnippetStubs stubs;

    final List<CppVariable> statics = new ArrayList<>();
    final Map<String, Routine> routines = new LinkedHashMap<>();

    /** The functions of all structs. */
    final List<Routine> methods = new ArrayList<>();

    private final Map<DataType.Struct, StructDefinition> structs = new HashMap<>();

    /** The innermost first; the last is that of the globals. */
    private final Deque<Map<String, CppVariable>> scopes = new ArrayDeque<>();

    CppSymbolTable(CppParser.File file, boolean isSnippet) {
        headers = new Headers(file.includes(), isSnippet);
        types = file.types();
        stubs = isSnippet ? new SnippetStubs() : null;
        scopes.push(new LinkedHashMap<>());
        types.firstUses().forEach((name, place) -> {
            String header = Predefined.STRUCTS.containsKey(name) ? Catalogue.MAIN_HEADER : catalogue.headerOfType(name);
            if (header != null && !(name.equals("size_t") && headers.has("string.h"))) {
                headers.require(header, name, place);
            }
        });
    }

    void enter() {
        scopes.push(new LinkedHashMap<>());
    }

    /** Gives the variables that end with the scope. */
    List<CppVariable> leave() {
        return scopes.pop().values().stream()
                .filter(variable -> !variable.isStatic())
                .toList();
    }

    /** Runs a check that must see only the globals. */
    void amongGlobals(Runnable check) {
        Deque<Map<String, CppVariable>> hidden = new ArrayDeque<>();
        while (scopes.size() > 1) {
            hidden.push(scopes.pop());
        }
        check.run();
        hidden.forEach(scopes::push);
    }

    /** A parameter may have no name. */
    CppVariable declare(Declarator declarator, boolean isStatic) {
        String name = declarator.name();
        HostPosition place = declarator.place();
        boolean global = scopes.size() == 1;
        if (declarator.type().size() == 0) {
            throw new SourceError(place, "A variable cannot have the type `" + declarator.type() + "`.");
        }
        requireFree(name, place, global);
        if (global && (TAKEN_FROM_GLOBALS.contains(name) || name.equals("main"))) {
            throw new SourceError(place, "`" + name + "` is taken by C's library; choose another name.");
        }
        CppVariable variable =
                new CppVariable(place, name, declarator.type(), declarator.constant(), isStatic || global);
        CppVariable earlier = scopes.element().put(name.isEmpty() ? place.toString() : name, variable);
        if (earlier != null || (global && routines.containsKey(name))) {
            throw new SourceError(place, "`" + name + "` is declared twice.");
        }
        if (variable.isStatic()) {
            statics.add(variable);
        }
        return variable;
    }

    /** The function of that name, which is new unless a prototype has come first. */
    Routine declareRoutine(Declarator declarator, boolean isStatic) {
        String name = declarator.name();
        requireFree(name, declarator.place(), true);
        Routine routine = routines.computeIfAbsent(
                name, absent -> new Routine(name, (DataType.Function) declarator.type(), isStatic));
        if (scopes.getLast().containsKey(name)) {
            throw new SourceError(declarator.place(), "`" + name + "` is declared twice.");
        } else if (!routine.type().equals(declarator.type())) {
            throw SourceError.outside(
                    declarator.place(),
                    "overloading: `" + name + "` is already `" + routine.type() + "`",
                    "Give one of them another name.");
        } else if (isStatic && !routine.isStatic) {
            throw new SourceError(declarator.place(), "`" + name + "` was first declared without `static`.");
        } else if (name.matches("std(in|out|err)")) {
            throw new SourceError(declarator.place(), "`" + name + "` is taken by C's library; choose another name.");
        }
        refuseDefaultArguments(declarator);
        return routine;
    }

    static void refuseDefaultArguments(Declarator function) {
        for (Declarator parameter : function.parameters()) {
            if (parameter.initializer() != null) {
                throw SourceError.outside(
                        parameter.place(), "default arguments", "Take it out, and pass the value in each call.");
            }
        }
    }

    StructDefinition definitionOf(DataType.Struct struct) {
        return structs.computeIfAbsent(struct, first -> new StructDefinition());
    }

    /** Inside a function of a struct, the name of one of its members means {@code this->name}. */
    CppExpression qualified(CppExpression expression) {
        CppVariable self = variable("this");
        if (self == null || !(expression instanceof CppExpression.Name name)) {
            return expression;
        }
        DataType.Struct struct = (DataType.Struct) ((DataType.Pointer) self.type()).target();
        boolean isMember = struct.field(name.name()).isPresent()
                || definitionOf(struct).methods.containsKey(name.name());
        boolean isLocal = scopes.stream().limit(scopes.size() - 1L).anyMatch(scope -> scope.containsKey(name.name()));
        return isMember && !isLocal
                ? new CppExpression.Member(
                        name.place(), new CppExpression.Name(name.place(), "this"), name.name(), true)
                : expression;
    }

    /** The function of C's library that a name means, unless the program has taken the name for something of its own. */
    @Nullable
    CLibrary libraryFunction(String name) {
        return variable(name) != null || routines.containsKey(name) ? null : Predefined.libraryFunction(name);
    }

    private void requireFree(String name, HostPosition place, boolean global) {
        CLibrary library = catalogue.libraryFunction(name);

        if (Constants.named(name).isPresent()
                || MACROS.contains(name)
                || (library != null && library.isMacro())
                || (global && catalogue.function(name) != null)) {
            throw new SourceError(place, "`" + name + "` is taken by a header; choose another name.");
        }
    }

    @Nullable
    CppVariable variable(String name) {
        for (Map<String, CppVariable> scope : scopes) {
            CppVariable variable = scope.get(name);
            if (variable != null) {
                return variable;
            }
        }
        return null;
    }

    boolean isKnown(String name) {
        return variable(name) != null
                || routines.containsKey(name)
                || Constants.named(name).isPresent()
                || catalogue.function(name) != null
                || Predefined.libraryFunction(name) != null;
    }

    /** The known name that is most likely meant by a misspelt one. */
    @Nullable
    String closest(String name, boolean called) {
        List<String> candidates = new ArrayList<>(routines.keySet());
        if (called) {
            catalogue.functions().forEach(function -> candidates.add(function.name()));
            Arrays.stream(CLibrary.values())
                    .filter(function -> !function.isMaths())
                    .forEach(function -> candidates.add(function.cName()));
        } else {
            scopes.forEach(scope -> candidates.addAll(scope.keySet()));
            Constants.all().forEach(constant -> candidates.add(constant.name()));
        }
        return Spelling.closest(name, candidates);
    }

    SourceError unknown(CppExpression.Name name, boolean called) {
        String closest = closest(name.name(), called);
        String usualAdvice = called
                ? "Paste its definition above, or put a fixed value in place of the call."
                : "Declare it above, or put a fixed value in its place.";
        return new SourceError(
                name.place(),
                "`" + name.name() + "` is not declared above"
                        + (called ? ", and is not a function that the Lab has. " : ". ")
                        + UnsupportedWords.insteadOf(name.name())
                                .orElse((closest == null ? "" : "Did you mean `" + closest + "`? ") + usualAdvice));
    }
}
