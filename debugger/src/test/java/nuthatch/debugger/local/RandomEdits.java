package nuthatch.debugger.local;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;

/** Makes other texts of a script. They are byte strings. */
final class RandomEdits {
    private final String original;
    private final Random random;
    private final List<Statement> firstStatements = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();

    RandomEdits(Source source, Random random) {
        this.random = random;
        original = source.code();
        collect(Parser.parse(source, Feature.DEFAULTS));
    }

    private void collect(Node node) {
        if (node instanceof FunctionLiteral function && !function.traits().contains(FunctionLiteral.Trait.LAMBDA)) {
            function.body().statements().stream()
                    .filter(statement -> !(statement instanceof Statement.Empty))
                    .findFirst()
                    .ifPresent(firstStatements::add);
        } else if (node instanceof Variable variable) {
            variables.add(variable);
        }
        Tree.forEachChild(node, this::collect);
    }

    String original() {
        return original;
    }

    /** About half the functions get other instructions, which a script cannot tell from the old ones. */
    String unnoticeable() {
        return insert(statement -> "this ?? 0; ");
    }

    /** Lines move, and some functions use a variable that was declared before them, in scope or not. */
    String noticeable() {
        return "\n"
                + insert(statement -> {
                    List<Variable> before = variables.stream()
                            .filter(variable ->
                                    variable.span().end() < statement.span().start())
                            .toList();
                    return before.isEmpty() || random.nextInt(firstStatements.size()) > 2
                            ? "\n"
                            : before.get(random.nextInt(before.size())).name().text() + " ?? 0;\n";
                });
    }

    private String insert(Function<Statement, String> addition) {
        StringBuilder text = new StringBuilder(original);
        firstStatements.stream()
                .sorted(Comparator.comparingInt(statement -> -statement.span().start()))
                .filter(statement -> random.nextBoolean())
                .forEach(statement -> text.insert(statement.span().start(), addition.apply(statement)));
        return text.toString();
    }
}
