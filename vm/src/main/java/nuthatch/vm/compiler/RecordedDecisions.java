package nuthatch.vm.compiler;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import nuthatch.vm.miscompilation.CompilerDecisions;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.NodeSet;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Keeps what was folded and memoized in one source, for the search for miscompilations. */
final class RecordedDecisions implements CompilerDecisions {
    private final Compilation compilation;
    private final NodeMap<Object> folded = new NodeMap<>();
    private final NodeSet memoized = new NodeSet();
    private final Map<String, Boolean> typeMethods = new HashMap<>();

    RecordedDecisions(Compilation compilation) {
        this.compilation = compilation;
    }

    void noteFolded(Expression expression, Object value) {
        folded.put(expression, value);
    }

    void noteMemoized(Expression expression) {
        memoized.add(expression);
    }

    @Override
    public @Nullable Object constantValue(Expression expression) {
        if (expression instanceof Literal literal) {
            return compilation.valueOf(literal);
        }
        return expression instanceof Name ? compilation.constantNamed(expression) : folded.get(expression);
    }

    @Override
    public boolean isMemoized(Expression expression) {
        return memoized.contains(expression);
    }

    @Override
    public boolean hasKnownType(Expression expression) {
        return !compilation.types.of(expression).isAny();
    }

    @Override
    public boolean isTypeMethod(String name) {
        return typeMethods.computeIfAbsent(name, this::isMethodOfAnyType);
    }

    private boolean isMethodOfAnyType(String name) {
        return Stream.of(Type.values())
                .anyMatch(type -> type != Type.USERPOINTER
                        && compilation.fiber.vm().typeClass(type).contains(name));
    }
}
