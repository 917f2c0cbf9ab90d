package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.operationOf;
import static nuthatch.vm.analysis.model.Forms.stringOf;
import static nuthatch.vm.analysis.model.Forms.typeOperand;
import static nuthatch.vm.analysis.model.OperatorFamilies.EQUALITY;
import static nuthatch.vm.syntax.Expression.BinaryOperator.ADD;
import static nuthatch.vm.syntax.Expression.BinaryOperator.IN;
import static nuthatch.vm.syntax.Expression.BinaryOperator.NOT_IN;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.NodeSet;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Strings that are put together wrongly, and strings that name no type. */
final class StringRules {
    private static final Pattern FORMATTER = Pattern.compile("(?i)prn|print|form|fmt|log|dbg|assert");
    private static final Pattern PERCENT = Pattern.compile("%%|%[-+#0-9.]*+[a-zA-Z]|%");
    private static final Pattern NAMED_HOLE = Pattern.compile("[^{]*+\\{[a-zA-Z_][^}]*+}");
    private static final Pattern NUMBERED_HOLE = Pattern.compile("\\{(\\d{1,2})}");

    /** The typed fields of Dagor's DataBlock format, in which braces are blocks. */
    private static final Pattern DATA_BLOCK = Pattern.compile(":(?:i|r|t|p2|p3|tm)=");

    /** Methods whose first argument is text to look for. */
    private static final Set<String> SEEKERS =
            Set.of("split", "replace", "indexof", "contains", "startswith", "endswith");

    private static final List<String> TYPE_NAMES =
            Arrays.stream(Type.values()).map(Type::scriptName).distinct().toList();

    private StringRules() {}

    @Rule(
            number = 264,
            id = "plus-string",
            message = "Usage of '+' for string concatenation.",
            explanation = "`+` adds or joins depending on its operands and their order; write `$\"{a}{b}\"`")
    static void joinedWithPlus(Expression expression, Inspection at) {
        Binary sum = operationOf(expression);
        if (sum != null
                && is(sum, ADD)
                && (at.results().looksString(at.valueOf(sum.left()))
                        || at.results().looksString(at.valueOf(sum.right())))) {
            at.warn(sum);
        }
    }

    @Rule(
            number = 231,
            id = "format-arguments-count",
            message = "Format string: arguments count mismatch.",
            explanation = "each `%` conversion takes one of the arguments after the format")
    static void formatCount(Call call, Inspection at) {
        List<Expression> rest = call.arguments().stream()
                .dropWhile(argument -> stringOf(bare(argument)) == null)
                .toList();
        String format = rest.isEmpty() ? null : stringOf(bare(rest.get(0)));
        if (format == null
                || format.indexOf('%') < 0
                || !FORMATTER.matcher(at.calleeName(call)).find()) {
            return;
        }
        List<String> conversions = PERCENT.matcher(format)
                .results()
                .map(MatchResult::group)
                .filter(text -> !text.equals("%%"))
                .toList();
        // A percent sign that begins no conversion shows that this is plain text.
        if (!conversions.isEmpty() && !conversions.contains("%") && conversions.size() != rest.size() - 1) {
            at.warn(rest.get(0));
        }
    }

    @Rule(
            number = 271,
            id = "forgot-subst",
            message = "'{}' found inside string (forgot 'subst' or '$' ?).",
            explanation = "braces in a plain string stay as they are; put `$` before the quote")
    static void unfilledHole(Script script, Inspection at) {
        NodeSet meant = new NodeSet();
        for (Call call : at.nodes().all(Call.class)) {
            String callee = nameOf(call.callee());
            int argument = SEEKERS.contains(callee) ? 0 : callee.equals("loc") ? 1 : Integer.MAX_VALUE;
            if (call.callee() instanceof Field method && callee.equals("subst")) {
                meant.add(at.valueOf(method.receiver()));
            } else if (argument < call.arguments().size()) {
                meant.add(at.valueOf(call.arguments().get(argument)));
            }
        }
        for (Literal literal : at.nodes().all(Literal.class)) {
            String text = stringOf(literal);
            if (text != null
                    && NAMED_HOLE.matcher(text).lookingAt()
                    && !DATA_BLOCK.matcher(text).find()
                    && !meant.contains(literal)) {
                at.warn(literal);
            }
        }
    }

    @Rule(
            number = 334,
            id = "subst-argument-index",
            message =
                    "Substitution references positional placeholder '{%d}' but only %d argument(s) passed; it will be left as literal text.",
            explanation = "the holes are numbered from 0, and each needs an argument")
    static void holeWithoutArgument(Call call, Inspection at) {
        if (call.callee() instanceof Field method
                && nameOf(method).equals("subst")
                && bare(method.receiver()) instanceof Literal format
                && format.value() instanceof String text) {
            Set<Integer> holes = NUMBERED_HOLE
                    .matcher(text)
                    .results()
                    .map(hole -> Integer.valueOf(hole.group(1)))
                    .collect(Collectors.toSet());
            // Where numbers are skipped, as in a regular expression, they are not all holes.
            if (holes.size() > call.arguments().size() && Collections.max(holes) == holes.size() - 1) {
                at.warn(format, holes.size() - 1, call.arguments().size());
            }
        }
    }

    @Rule(
            number = 325,
            id = "invalid-type-string",
            message = "Result of type() can never be '%s'%s",
            explanation = "`type` gives one of a few fixed words, such as `integer`, `bool` and `function`")
    static void notAType(Binary binary, Inspection at) {
        for (Literal word : wordsComparedWithType(binary, Call.class, at)) {
            String meant = typeMeantBy(word);
            at.warn(word, String.valueOf(word.value()), meant == null ? "." : suggestion(meant));
        }
    }

    @Rule(
            number = 326,
            id = "invalid-typeof-string",
            message = "Result of typeof can never be '%s'%s",
            explanation = "unless a class's `_typeof` gives this word, it is a misspelt type")
    static void misspeltType(Binary binary, Inspection at) {
        for (Literal word : wordsComparedWithType(binary, Unary.class, at)) {
            String meant = typeMeantBy(word);
            if (meant != null) {
                at.warn(word, String.valueOf(word.value()), suggestion(meant));
            }
        }
    }

    /** The strings that name no type, among those that {@code type(x)} or {@code typeof x} is compared with or sought in. */
    private static List<Literal> wordsComparedWithType(Binary binary, Class<? extends Expression> form, Inspection at) {
        Predicate<Expression> asksType = side -> form.isInstance(at.valueOf(side)) && asksType(at.valueOf(side), at);
        List<Expression> words = List.of();
        if (is(binary, EQUALITY)) {
            words = asksType.test(binary.left())
                    ? List.of(binary.right())
                    : asksType.test(binary.right()) ? List.of(binary.left()) : words;
        } else if ((is(binary, IN) || is(binary, NOT_IN)) && asksType.test(binary.left())) {
            Expression set = at.valueOf(binary.right());
            if (set instanceof Call call
                    && call.callee() instanceof Field method
                    && nameOf(method).equals("totable")) {
                set = at.valueOf(method.receiver());
            }
            words = set instanceof TableLiteral table
                    ? table.members().stream().map(Member::key).toList()
                    : set instanceof ArrayLiteral array ? array.elements() : words;
        }
        return words.stream()
                .map(at::valueOf)
                .filter(word -> stringOf(word) != null && !TYPE_NAMES.contains(stringOf(word)))
                .map(Literal.class::cast)
                .toList();
    }

    private static boolean asksType(Expression expression, Inspection at) {
        Symbol callee = expression instanceof Call call ? at.symbolOf(call.callee()) : null;
        return typeOperand(expression) != null && (callee == null || callee.kind() == Symbol.Kind.EXTERNAL);
    }

    /** The type that begins as a word does. Two letters tell all apart but {@code integer} and {@code instance}. */
    private static @Nullable String typeMeantBy(Literal word) {
        String text = String.valueOf(word.value());
        return TYPE_NAMES.stream()
                .filter(name -> text.regionMatches(0, name, 0, name.startsWith("in") ? 3 : 2))
                .findFirst()
                .orElse(null);
    }

    private static String suggestion(String type) {
        return ". Did you mean '" + type + "'?";
    }
}
