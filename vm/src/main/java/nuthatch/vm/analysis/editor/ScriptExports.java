package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.Words;
import org.jspecify.annotations.Nullable;

/**
 * What a script is seen to export from its tree alone. It is far quicker to find than a {@link Shape}, and enough to
 * offer an import.
 *
 * @param slots those of the table that it returns
 * @param complete whether that has no others
 * @param value the function or class that it returns instead, if that has a name
 */
record ScriptExports(
        List<Export> slots, boolean complete, @Nullable Export value) {
    static final ScriptExports UNKNOWN = new ScriptExports(List.of(), false, null);

    /** @param isImported whether the script only passes it on */
    record Export(String name, SymbolKind kind, String detail, boolean isImported) {}

    static ScriptExports of(Script script, List<ImportStatement> imports) {
        Finder finder = new Finder(imports);
        for (Statement statement : script.statements()) {
            if (statement instanceof Return exit && exit.value() != null) {
                return finder.exportsOf(exit.value());
            }
            finder.note(statement);
        }
        return UNKNOWN;
    }

    private static final class Finder {
        /** Each that is followed takes room on the stack. */
        private static final int MOST_VARIABLES = 64;

        private final Set<String> imported = new HashSet<>();
        private final Map<String, Expression> values = new HashMap<>();
        private final Map<String, SymbolKind> constants = new HashMap<>();

        /** By the name of a variable, the statements that add to its table. */
        private final Map<String, List<Expression>> additions = new HashMap<>();

        private final Set<String> followed = new HashSet<>();
        private final Map<String, Export> slots = new LinkedHashMap<>();
        private boolean complete = true;

        Finder(List<ImportStatement> imports) {
            imports.forEach(statement -> imported.addAll(statement.names().keySet()));
        }

        void note(Statement statement) {
            if (statement instanceof Declare declare) {
                for (Variable variable : declare.variables()) {
                    if (variable.value() != null) {
                        values.put(variable.name().text(), variable.value());
                    }
                }
            } else if (statement instanceof Constant constant) {
                values.put(constant.name().text(), constant.value());
                constants.put(constant.name().text(), SymbolKind.CONSTANT);
            } else if (statement instanceof Enumeration enumeration) {
                constants.put(enumeration.name().text(), SymbolKind.ENUM);
            } else if (statement instanceof Evaluate evaluate) {
                Expression change = evaluate.expression();
                Node target = change instanceof Assignment assignment
                        ? assignment.target()
                        : change instanceof Call call
                                        && Forms.nameOf(call.callee()).equals("__update")
                                ? call.callee()
                                : null;
                if (target instanceof Field field && field.receiver() instanceof Name owner) {
                    additions
                            .computeIfAbsent(owner.text(), first -> new ArrayList<>())
                            .add(change);
                }
            }
        }

        ScriptExports exportsOf(Expression returned) {
            Expression bare = Forms.bare(returned);
            String name = bare instanceof FunctionLiteral function && function.writtenName() != null
                    ? function.name()
                    : bare instanceof Name variable ? variable.text() : "";
            Export whole = export(name, bare);
            if (whole.kind() == SymbolKind.FUNCTION || whole.kind() == SymbolKind.CLASS) {
                return new ScriptExports(List.of(), false, whole);
            }
            addSlotsOf(bare);
            return new ScriptExports(List.copyOf(slots.values()), complete, null);
        }

        private void addSlotsOf(Expression written) {
            Expression table = Forms.bare(written);
            if (table instanceof TableLiteral literal) {
                for (TablePart part : literal.parts()) {
                    if (part instanceof Member member) {
                        add(Forms.stringOf(member.key()), member.value());
                    } else {
                        addSlotsOf(((Spread) part).source());
                    }
                }
            } else if (table instanceof Call call && Forms.isFreeze(call)) {
                addSlotsOf(call.arguments().get(0));
            } else if (table instanceof Call call
                    && call.callee() instanceof Field method
                    && Forms.nameOf(method).matches("__merge|__update")) {
                addSlotsOf(method.receiver());
                call.arguments().forEach(this::addSlotsOf);
            } else {
                // Anything may have added to a variable's table.
                complete = false;
                if (table instanceof Name name && followed.size() < MOST_VARIABLES && followed.add(name.text())) {
                    Stream.ofNullable(values.get(name.text())).forEach(this::addSlotsOf);
                    additions.getOrDefault(name.text(), List.of()).forEach(this::addChange);
                }
            }
        }

        private void addChange(Expression change) {
            if (change instanceof Assignment assignment) {
                add(Forms.keyOf(assignment.target()), assignment.value());
            } else {
                addSlotsOf(change);
            }
        }

        private void add(@Nullable String key, Expression value) {
            if (key == null) {
                complete = false;
            } else if (Words.isWord(key)) {
                slots.put(key, export(key, Forms.bare(value)));
            }
        }

        private Export export(String name, Expression written) {
            String variable = written instanceof Name known ? known.text() : "";
            Expression value = Forms.bare(values.getOrDefault(variable, written));
            SymbolKind kind =
                    constants.getOrDefault(variable, SymbolKind.VARIABLE).holding(value);
            boolean isImported = variable.equals(name) && imported.contains(name);
            return new Export(
                    name, kind, value instanceof FunctionLiteral function ? detail(function) : "", isImported);
        }

        private static String detail(FunctionLiteral function) {
            return Stream.concat(
                            function.parameters().stream()
                                    .map(parameter -> parameter instanceof Variable plain
                                            ? plain.name().text()
                                            : "{}"),
                            Stream.ofNullable(function.rest()).map(rest -> "..."))
                    .collect(Collectors.joining(", ", "(", ")"));
        }
    }
}
