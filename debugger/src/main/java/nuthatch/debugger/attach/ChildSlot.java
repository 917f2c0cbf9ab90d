package nuthatch.debugger.attach;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.inspect.Lvalue;
import nuthatch.debugger.inspect.Member;
import nuthatch.debugger.inspect.ValueNode;
import nuthatch.debugger.session.ListPage;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.WeakRef;
import org.jspecify.annotations.Nullable;

/**
 * A child of a value or a scope in our own VM, before it is described. It has a name or a key.
 *
 * @param place null if it cannot be changed
 */
record ChildSlot(
        @Nullable String name,
        @Nullable Object key,
        Object value,
        @Nullable Lvalue place) {
    /** The parent is a plain value, or the {@link ValueNode} of a scope. */
    static int countOf(Object parent) {
        if (parent instanceof Array array) {
            return array.size();
        }
        return parent instanceof Dictionary slots
                ? slots.size()
                : (int) allOf(parent).count();
    }

    static List<ChildSlot> page(Object parent, int start, int count) {
        if (parent instanceof Array array) {
            return ListPage.of(array.size(), start, count, index -> member(array, (long) index, array.getRaw(index)))
                    .items();
        } else if (parent instanceof Dictionary slots) {
            return positions(slots)
                    .skip(start)
                    .limit(count)
                    .mapToObj(at -> member(slots, slots.keyAt(at), slots.rawValueAt(at)))
                    .toList();
        }
        return allOf(parent).skip(start).limit(count).toList();
    }

    private static Stream<ChildSlot> allOf(Object parent) {
        if (parent instanceof ValueNode scope) {
            return scope.children().stream().map(ChildSlot::variable);
        } else if (parent instanceof Instance instance) {
            return membersOf(instance);
        } else if (parent instanceof Closure closure) {
            return ValueNode.freeVariablesOf(closure).stream().map(ChildSlot::variable);
        } else if (parent instanceof WeakRef weak) {
            return Stream.of(new ChildSlot("(target)", null, weak.peek(), null));
        }
        return partsOf(parent);
    }

    private static ChildSlot variable(ValueNode node) {
        return new ChildSlot(
                node.name(),
                null,
                ((ValueNode.Valued) node).value(),
                node instanceof ValueNode.Held held ? held.place() : null);
    }

    private static ChildSlot member(HeapObject owner, Object key, Object value) {
        return new ChildSlot(null, key, value, new Member(owner, key));
    }

    private static IntStream positions(Dictionary slots) {
        return IntStream.iterate(slots.next(0), at -> at >= 0, at -> slots.next(at + 1));
    }

    private static Stream<ChildSlot> membersOf(Instance instance) {
        Stream<ChildSlot> fields = positions(instance.scriptClass())
                .mapToObj(instance.scriptClass()::keyAt)
                .filter(instance.scriptClass()::isField)
                .map(key -> member(instance, key, Objects.requireNonNullElse(instance.getRaw(key), Nil.NULL)));
        return Stream.concat(
                fields,
                partsOf(instance).filter(part -> !instance.scriptClass().isField(Objects.requireNonNull(part.name))));
    }

    /** What native data shows of itself, such as the value of a {@code Watched}. */
    private static Stream<ChildSlot> partsOf(Object value) {
        return Stream.ofNullable(Inspectable.of(value))
                .flatMap(data -> data.parts().stream())
                .map(part -> variable(
                        part instanceof Inspectable.Stored stored
                                ? new ValueNode.Held(part.name(), new Member(stored.owner(), stored.key()))
                                : new ValueNode.Fixed(part.name(), ((Inspectable.Fixed) part).value())));
    }
}
