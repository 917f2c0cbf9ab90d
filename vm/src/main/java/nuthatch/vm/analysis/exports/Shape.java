package nuthatch.vm.analysis.exports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** What is known of a value. Shapes are immutable, and may be large: compare them by identity. */
public sealed interface Shape {
    /** Null if it is unknown. */
    @Nullable
    Type type();

    /** What a table or class is known to hold under a key. */
    default Shape get(String key) {
        Slot slot = this instanceof Slots known ? known.slots().get(key) : null;
        return slot == null ? Unknown.SHAPE : slot.shape();
    }

    enum Unknown implements Shape {
        SHAPE;

        @Override
        public @Nullable Type type() {
            return null;
        }
    }

    /** A value of which only the type is known. */
    record Plain(Type type) implements Shape {}

    /**
     * A function.
     *
     * @param parameters their names, without the rest; empty for a pattern
     * @param most {@link Integer#MAX_VALUE} if further arguments are accepted
     * @param declaration that of a native which has one
     */
    record Signature(
            Type type,
            String name,
            List<String> parameters,
            int required,
            int most,
            @Nullable Declaration declaration,
            @Nullable String documentation)
            implements Shape {
        public static Signature of(FunctionLiteral function) {
            List<String> names = new ArrayList<>();
            int required = 0;
            for (Binding parameter : function.parameters()) {
                names.add(
                        parameter instanceof Variable variable ? variable.name().text() : "");
                required += parameter instanceof Variable variable && variable.value() != null ? 0 : 1;
            }
            int most = function.rest() == null ? names.size() : Integer.MAX_VALUE;
            return new Signature(
                    Type.CLOSURE, function.name(), List.copyOf(names), required, most, null, function.documentation());
        }

        public boolean accepts(int arguments) {
            return required <= arguments && arguments <= most;
        }
    }

    /**
     * A table or a class.
     *
     * @param slots in the order of the source
     * @param complete whether it is sure to have no others
     */
    record Slots(Type type, Map<String, Slot> slots, boolean complete) implements Shape {
        /** A table with this key says that it gains slots as it runs. */
        private static final String DYNAMIC = "__dynamic_content__";

        public Slots {
            slots = Collections.unmodifiableMap(slots);
            complete &= !slots.containsKey(DYNAMIC);
        }

        /** Whether it is sure not to have a key. */
        public boolean lacks(String key) {
            return complete && !slots.containsKey(key);
        }

        /** The same, as a table that may have more slots. */
        public Slots open() {
            return new Slots(type, slots, false);
        }
    }

    /** A slot, with the file and the span of the key that defines it, where it has them. */
    record Slot(Shape shape, @Nullable Path file, @Nullable Span span) {}
}
