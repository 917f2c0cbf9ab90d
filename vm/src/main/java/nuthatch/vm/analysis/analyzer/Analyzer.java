package nuthatch.vm.analysis.analyzer;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shapes;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Script;

/** Finds code that is valid but probably wrong. It runs no script, and accepts one that is half typed. */
public final class Analyzer {

    private record Check(Rule rule, Method method) {}

    private static final List<Check> CHECKS = Stream.of(
                    AssignmentRules.class,
                    BooleanRules.class,
                    BranchRules.class,
                    CallRules.class,
                    CallbackRules.class,
                    ContainerRules.class,
                    CopyRules.class,
                    LayoutRules.class,
                    LoopRules.class,
                    ModuleRules.class,
                    NameRules.class,
                    NullRules.class,
                    OperandRules.class,
                    PatternRules.class,
                    PrecedenceRules.class,
                    ResultRules.class,
                    StringRules.class)
            .flatMap(subject -> Arrays.stream(subject.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(Rule.class))
            .map(method -> new Check(method.getAnnotation(Rule.class), method))
            .sorted(Comparator.comparingInt(check -> check.rule.number()))
            .toList();

    private Analyzer() {}

    /** The manual's table is made from these. */
    static List<Rule> rules() {
        return CHECKS.stream().map(Check::rule).toList();
    }

    /**
     * The warnings and hints for a script in the order of its source, the parser's among them, without those that its
     * comments suppress or that a syntax error may have caused.
     *
     * @param fromCompiler more warnings, to be treated alike
     */
    public static List<Diagnostic> analyze(Shapes script, List<Diagnostic> fromCompiler) {
        Inspection inspection = new Inspection(script);
        List<Diagnostic> found = new ArrayList<>(script.model().script().warnings());
        found.addAll(fromCompiler);
        for (Check check : CHECKS) {
            found.addAll(inspection.under(check.rule, () -> run(check.method, inspection)));
        }
        Set<List<Object>> said = new HashSet<>();
        return found.stream()
                .filter(inspection::stands)
                .filter(warning -> said.add(List.of(warning.span().start(), warning.message())))
                .sorted(Comparator.comparingInt(warning -> warning.span().start()))
                .toList();
    }

    /** Whether a warning is neither suppressed nor perhaps caused by a syntax error. */
    public static Predicate<Diagnostic> standsIn(Shapes script) {
        return new Inspection(script)::stands;
    }

    private static void run(Method rule, Inspection inspection) {
        Class<?> kind = rule.getParameterTypes()[0];
        try {
            for (Object node : kind == Script.class
                    ? List.of(inspection.script())
                    : inspection.nodes().all(kind)) {
                rule.invoke(null, node, inspection);
            }
        } catch (InvocationTargetException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("the rule " + rule.getName() + " failed", failure.getCause());
        } catch (IllegalAccessException hidden) {
            throw new IllegalStateException("the rule " + rule.getName() + " is private", hidden);
        }
    }
}
