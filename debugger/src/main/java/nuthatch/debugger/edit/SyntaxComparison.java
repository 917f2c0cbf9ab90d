package nuthatch.debugger.edit;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Compares trees whatever their places, white space and comments. */
final class SyntaxComparison {
    private final Source first;
    private final Source second;

    SyntaxComparison(Source first, Source second) {
        this.first = first;
        this.second = second;
    }

    boolean areSame(Node one, Node other) {
        return hasSameText(one, other) || same(one, other, true);
    }

    /** Of a function, this compares only what runs as its closure is made, which is the default values. */
    boolean areSameOutsideFunctions(Node one, Node other) {
        return hasSameText(one, other) || same(one, other, false);
    }

    private boolean hasSameText(Node one, Node other) {
        int length = one.span().end() - one.span().start();
        return length == other.span().end() - other.span().start()
                && first.code()
                        .regionMatches(
                                one.span().start(), second.code(), other.span().start(), length);
    }

    private static boolean same(@Nullable Object one, @Nullable Object other, boolean withBodies) {
        if (one instanceof List<?> ones && other instanceof List<?> others) {
            return ones.size() == others.size()
                    && IntStream.range(0, ones.size()).allMatch(at -> same(ones.get(at), others.get(at), withBodies));
        } else if (!(one instanceof Record) || other == null || one.getClass() != other.getClass()) {
            return Objects.equals(one, other);
        } else if (one instanceof FunctionLiteral function) {
            return same(partsOf(function, withBodies), partsOf((FunctionLiteral) other, withBodies), withBodies);
        }
        return one instanceof Span || same(componentsOf(one), componentsOf(other), withBodies);
    }

    /** The name is left out: that of an anonymous function holds its line. */
    private static List<?> partsOf(FunctionLiteral function, boolean withBody) {
        if (withBody) {
            return Arrays.asList(
                    function.traits(), function.parameters(), function.rest(), function.resultType(), function.body());
        }
        return function.parameters().stream()
                .map(parameter -> parameter instanceof Variable variable ? variable.value() : null)
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<@Nullable Object> componentsOf(Object node) {
        List<@Nullable Object> components = new ArrayList<>();
        try {
            for (RecordComponent component : node.getClass().getRecordComponents()) {
                components.add(component.getAccessor().invoke(node));
            }
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("the nodes of a tree are public records", impossible);
        }
        return components;
    }
}
