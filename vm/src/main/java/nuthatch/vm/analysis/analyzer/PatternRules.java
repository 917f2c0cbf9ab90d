package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.stringOf;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Patterns that do not fit what they take apart: a module's exports, a literal, or an argument. */
final class PatternRules {
    /**
     * A value that a pattern takes apart.
     *
     * @param place the declaration, or the argument
     */
    private record Source(Node place, Expression value) {}

    private PatternRules() {}

    @Rule(
            number = 309,
            id = "missing-destructured-value",
            message = "No value for '%s' in destructured declaration.",
            explanation = "the module or literal has nothing for this variable; correct it, or give it a default")
    static void missingPart(Script script, Inspection at) {
        forEachPattern(at, (pattern, source) -> {
            List<Variable> variables = pattern.variables();
            IntStream.range(0, variables.size())
                    .filter(index -> variables.get(index).value() == null && lacks(source.value, pattern, index, at))
                    .mapToObj(variables::get)
                    .forEach(variable -> at.warnWithHint(
                            (source.place instanceof Destructure ? variable : source.place).span(),
                            versionHint(source.value, variable.name().text(), at),
                            variable.name().text()));
        });
    }

    @Rule(
            number = 310,
            id = "destructured-type",
            message = "Destructured type mismatch, right side is %s.",
            explanation = "take a table or class apart with `{ }`, and an array with `[ ]`")
    static void wrongPattern(Script script, Inspection at) {
        forEachPattern(at, (pattern, source) -> {
            Type type = typeOf(source.value, at);
            if (type == null || type == Type.NULL || type == Type.INSTANCE || type == Type.USERDATA) {
                return;
            }
            if (pattern.shape() == Pattern.Shape.ARRAY
                    ? type != Type.ARRAY
                    : type != Type.TABLE && type != Type.CLASS) {
                at.warn(source.place, type.scriptName());
            }
        });
    }

    private static Optional<String> versionHint(Expression value, String name, Inspection at) {
        return at.shapes().imported(value) instanceof Slots exports
                ? at.script().version().hintForMember(exports.type(), name)
                : Optional.empty();
    }

    private static void forEachPattern(Inspection at, BiConsumer<Pattern, Source> check) {
        for (Destructure statement : at.nodes().all(Destructure.class)) {
            check.accept(statement.pattern(), new Source(statement, statement.value()));
        }
        for (Call call : checksLiterals(at) ? at.nodes().all(Call.class) : List.<Call>of()) {
            if (at.valueOf(call.callee()) instanceof FunctionLiteral callee) {
                int count =
                        Math.min(callee.parameters().size(), call.arguments().size());
                for (int index = 0; index < count; index++) {
                    Expression argument = call.arguments().get(index);
                    if (callee.parameters().get(index) instanceof Pattern pattern) {
                        check.accept(pattern, new Source(argument, argument));
                    }
                }
            }
        }
    }

    private static boolean checksLiterals(Inspection at) {
        return at.has(VersionDifference.CHECKED_LITERAL_PATTERNS);
    }

    private static @Nullable Type typeOf(Expression value, Inspection at) {
        Expression literal = checksLiterals(at) ? at.valueOf(value) : null;
        return literal instanceof TableLiteral
                ? Type.TABLE
                : literal instanceof ArrayLiteral
                        ? Type.ARRAY
                        : at.shapes().imported(value).type();
    }

    private static boolean lacks(Expression value, Pattern pattern, int index, Inspection at) {
        Expression literal = checksLiterals(at) ? unchangedLiteral(value, at) : null;
        String name = pattern.variables().get(index).name().text();
        if (pattern.shape() == Pattern.Shape.ARRAY) {
            return literal instanceof ArrayLiteral array
                    && !array.hasSpread()
                    && index >= array.elements().size();
        } else if (literal instanceof TableLiteral table) {
            return table.parts().stream()
                    .map(part -> part instanceof Member member ? stringOf(member.key()) : null)
                    .allMatch(key -> key != null && !key.equals(name));
        }
        return at.shapes().imported(value) instanceof Slots exports && ModuleRules.lacks(exports, name, at);
    }

    /** The table of a variable may have grown since it was made; that of a constant cannot. */
    private static Expression unchangedLiteral(Expression value, Inspection at) {
        Symbol symbol = at.symbolOf(bare(value));
        Expression constant = symbol == null || symbol.isVariable() ? null : symbol.initializer();
        return bare(constant == null ? value : constant);
    }
}
