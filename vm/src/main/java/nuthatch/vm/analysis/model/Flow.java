package nuthatch.vm.analysis.model;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.childrenOf;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isNull;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.syntax.Expression.BinaryOperator.COALESCE;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.NodeSet;
import org.jspecify.annotations.Nullable;

/** What each expression is known to give, at the place where it stands. */
public final class Flow {
    /** What a name means where it is read. */
    record Reading(AssignedValue value, @Nullable Expression origin, boolean mayBeNull) {}

    private final Conventions conventions;
    private final NodeMap<Reading> readings = new NodeMap<>();
    private final NodeMap<Literal> enumerators = new NodeMap<>();

    /** Expressions that could give null, under a condition that has shown that they do not. */
    private final NodeSet checked = new NodeSet();

    Flow(Conventions conventions) {
        this.conventions = conventions;
    }

    /**
     * The expression that computed a value: for a variable, constant or member of an enum, what it was last given, if
     * that is certain; else the expression itself, {@linkplain Forms#bare bare}.
     */
    public Expression valueOf(Expression written) {
        Expression expression = bare(written);
        Reading reading = readings.get(expression);
        return Objects.requireNonNullElse(reading == null ? enumerators.get(expression) : reading.origin, expression);
    }

    /** The name of what a call calls, seen through variables; empty if it has none. */
    public String calleeName(Call call) {
        Expression callee = valueOf(call.callee());
        return callee instanceof FunctionLiteral function ? function.name() : nameOf(callee);
    }

    /** Whether the script itself gives a reason to expect null here, and has not ruled it out. */
    public boolean mayBeNull(Expression written) {
        Expression expression = bare(written);
        if (expression instanceof Name) {
            Reading reading = readings.get(expression);
            return reading != null && reading.mayBeNull;
        } else if (expression instanceof Conditional choice) {
            return mayBeNull(choice.whenTrue()) || mayBeNull(choice.whenFalse());
        } else if (expression instanceof Binary binary) {
            return is(binary, COALESCE) && mayBeNull(binary.right());
        }
        return isNull(expression) || (introducesNull(expression) && !checked.contains(expression));
    }

    /** For two expressions that are written alike, whether no variable in them is assigned between the two. */
    public boolean readsSameValues(Node one, Node other) {
        if (one instanceof Name name && other instanceof Name twin) {
            return Objects.equals(read(name), read(twin));
        }
        List<Node> mine = childrenOf(one);
        List<Node> theirs = childrenOf(other);
        return IntStream.range(0, mine.size()).allMatch(index -> readsSameValues(mine.get(index), theirs.get(index)));
    }

    boolean introducesNull(Expression expression) {
        return expression instanceof Call call
                ? call.nullSafe() || conventions.says(Custom.MAY_RETURN_NULL, nameOf(call.callee()))
                : expression instanceof Access access && access.nullSafe();
    }

    @Nullable
    AssignedValue read(Expression expression) {
        Reading reading = readings.get(expression);
        return reading == null ? null : reading.value;
    }

    void noteReading(Name name, Reading reading) {
        readings.put(name, reading);
    }

    void noteEnumerator(Field field, Literal value) {
        enumerators.put(field, value);
    }

    void noteChecked(Expression expression) {
        checked.add(expression);
    }
}
