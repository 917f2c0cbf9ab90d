package nuthatch.vm.analysis.exports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import nuthatch.vm.analysis.model.Model;
import nuthatch.vm.compiler.Purity;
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

    /** A value that is unknown, since something out of sight may have replaced what it was. An editor shows that. */
    record Doubtful(Shape earlier) implements Shape {
        @Override
        public @Nullable Type type() {
            return null;
        }
    }

    /** What each instance of a native class has, and the class itself has not. */
    record Property(@Nullable Type type, String documentation) implements Shape {}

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
            Purity purity,
            @Nullable Declaration declaration,
            @Nullable String documentation)
            implements Shape {
        public static Signature of(FunctionLiteral function, Model model) {
            List<String> names = new ArrayList<>();
            int required = 0;
            for (Binding parameter : function.parameters()) {
                names.add(
                        parameter instanceof Variable variable ? variable.name().text() : "");
                required += parameter instanceof Variable variable && variable.value() != null ? 0 : 1;
            }
            int most = function.rest() == null ? names.size() : Integer.MAX_VALUE;
            Purity purity = Effects.purityOf(function, model);
            return new Signature(
                    Type.CLOSURE,
                    function.name(),
                    List.copyOf(names),
                    required,
                    most,
                    purity,
                    null,
                    function.documentation());
        }

        /** The same in a stub, whose author may have left out that the game's function is pure. */
        Signature inStub() {
            return purity == Purity.PURE
                    ? this
                    : new Signature(type, name, parameters, required, most, Purity.UNKNOWN, declaration, documentation);
        }

        /** The same, with the name and the documentation of the function that it replaces. */
        Signature inPlaceOf(Shape replaced) {
            return replaced instanceof Signature old
                    ? new Signature(type, old.name, parameters, required, most, purity, declaration, old.documentation)
                    : this;
        }

        public boolean accepts(int arguments) {
            return required <= arguments && arguments <= most;
        }
    }

    /** How sure it is that a table has no other slots than the known ones, from the most to the least. */
    enum Extent {
        COMPLETE,
        /** Complete in a run here, but a part of it comes from a stub, and the game's own module may have more. */
        STUBBED,
        OPEN;

        /** Of what is no table, nothing is sure. */
        static Extent of(Shape shape) {
            return shape instanceof Slots table ? table.extent() : OPEN;
        }

        /** That of a table with both this one's slots and another's. */
        Extent and(Extent other) {
            return compareTo(other) < 0 ? other : this;
        }
    }

    /**
     * A table, a class or an instance.
     *
     * @param slots in the order of the source
     */
    record Slots(Type type, Map<String, Slot> slots, Extent extent) implements Shape {
        /** A table with this key says that it gains slots as it runs. */
        private static final String DYNAMIC = "__dynamic_content__";

        public Slots {
            slots = Collections.unmodifiableMap(slots);
            extent = slots.containsKey(DYNAMIC) ? Extent.OPEN : extent;
        }

        /** Whether it is sure to have no other slots. */
        public boolean complete() {
            return extent == Extent.COMPLETE;
        }

        /** Whether it is sure not to have a key. */
        public boolean lacks(String key) {
            return complete() && !slots.containsKey(key);
        }

        /** The same, as a table that may have more slots. */
        public Slots open() {
            return new Slots(type, slots, Extent.OPEN);
        }

        /** The same, as what a stub exports. */
        public Slots stubbed() {
            return new Slots(type, slots, extent.and(Extent.STUBBED));
        }

        /** An instance of this class. */
        public Slots instance() {
            return new Slots(Type.INSTANCE, slots, Extent.OPEN);
        }

        /** The constructor of a class that is all the host's; else null. */
        public @Nullable Signature nativeConstructor() {
            return type == Type.CLASS
                            && get("constructor") instanceof Signature constructor
                            && slots.values().stream().allMatch(slot -> slot.span() == null)
                    ? constructor
                    : null;
        }
    }

    /** A slot, with the file and the span of the key that defines it, where it has them. */
    record Slot(Shape shape, @Nullable Path file, @Nullable Span span) {
        /** The same, after something may have replaced its value. */
        Slot doubted() {
            return shape.type() == null ? this : new Slot(new Doubtful(shape), file, span);
        }

        /** What it most likely holds. */
        public Shape likelyShape() {
            return shape instanceof Doubtful doubtful ? doubtful.earlier() : shape;
        }
    }
}
