package nuthatch.vm.analysis.setup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** What an expression stands for while a script is walked. Whatever is done to it reaches the usages behind it. */
sealed interface AbstractValue
        permits Usage,
                AbstractValue.Unknown,
                AbstractValue.Observable,
                AbstractValue.Literal,
                AbstractValue.Table,
                AbstractValue.Function,
                AbstractValue.Native,
                AbstractValue.Either {
    default void use(Use use) {}

    default void useAs(TypeMask declared) {
        Use use = Use.of(declared);
        if (use != null) {
            use(use);
        }
    }

    default AbstractValue slot(String key, SlotAccessKind demand) {
        return Unknown.VALUE;
    }

    /** A script adds a slot. */
    default void store(String key, AbstractValue value) {}

    /** What an indexing gives that needs at least so many elements, or whose key is computed if that is 0. */
    default AbstractValue element(int length) {
        return Unknown.VALUE;
    }

    default AbstractValue call(List<AbstractValue> arguments) {
        return Unknown.VALUE;
    }

    /** It is the argument for a parameter. */
    default void passTo(Usage parameter) {}

    /** Applies an operation to each value that this may be. */
    default AbstractValue map(UnaryOperator<AbstractValue> operation) {
        return operation.apply(this);
    }

    /** One that says nothing about any missing module. */
    enum Unknown implements AbstractValue {
        VALUE
    }

    /** A number, a boolean, a byte string or null. */
    record Literal(@Nullable Object value) implements AbstractValue {}

    /** A table that a script makes. */
    final class Table implements AbstractValue {
        final Map<String, AbstractValue> slots = new HashMap<>();

        /** What has been merged into it, and has whichever slots scripts ask for. */
        final Set<Usage> merged = new LinkedHashSet<>();

        /** Whether it may have slots that come from neither. */
        boolean open;

        void merge(AbstractValue other) {
            if (other instanceof Table table) {
                slots.putAll(table.slots);
                table.merged.stream().limit(Either.MOST).toList().forEach(merged::add);
                open |= table.open;
            } else if (other instanceof Native module && module.shape() instanceof Shape.Slots exports) {
                exports.slots().forEach((key, slot) -> slots.put(key, new Native(key, slot.shape(), null)));
            } else if (other instanceof Usage usage) {
                usage.use(Use.AS_TABLE);
                merged.add(usage);
            } else {
                other.use(Use.AS_TABLE);
                open = true;
            }
        }

        @Override
        public AbstractValue slot(String key, SlotAccessKind demand) {
            AbstractValue known = slots.get(key);
            if (known != null) {
                return known;
            }
            return merged.isEmpty()
                    ? Unknown.VALUE
                    : Usage.likeliestOwner(key, merged).slot(key, demand);
        }

        @Override
        public void store(String key, AbstractValue value) {
            slots.put(key, value);
        }
    }

    /** A function that a script defines. */
    record Function(List<Usage> parameters, AbstractValue result) implements AbstractValue {
        @Override
        public AbstractValue call(List<AbstractValue> arguments) {
            for (int at = 0; at < Math.min(arguments.size(), parameters.size()); at++) {
                arguments.get(at).passTo(parameters.get(at));
            }
            return given(result, arguments);
        }

        /** Where it gives back a parameter, each caller gets its own argument. */
        private AbstractValue given(AbstractValue returned, List<AbstractValue> arguments) {
            return returned.map(each -> {
                if (each instanceof Observable observable) {
                    return new Observable(given(observable.content(), arguments));
                }
                int at = each instanceof Usage usage ? parameters.indexOf(usage) : -1;
                return at < 0 ? each : at < arguments.size() ? arguments.get(at) : Unknown.VALUE;
            });
        }
    }

    /**
     * A {@code Watched} or a {@code Computed} that a script makes.
     *
     * @param content its first value, which is no other observable
     * @param later receives each value that it is set to
     */
    record Observable(AbstractValue content, Usage later) implements AbstractValue {
        Observable(AbstractValue content) {
            this(content.map(each -> each instanceof Observable ? Unknown.VALUE : each), new Usage());
        }

        @Override
        public AbstractValue slot(String key, SlotAccessKind demand) {
            return switch (key) {
                case "get" -> new Function(List.of(), Either.of(List.of(content, later)));
                case "set" -> new Function(List.of(later), Unknown.VALUE);
                default -> Unknown.VALUE;
            };
        }
    }

    /**
     * A built-in module, or something in one.
     *
     * @param lacking for a module, takes the slots that scripts ask for and that it does not have
     */
    record Native(String name, Shape shape, @Nullable Usage lacking) implements AbstractValue {
        @Override
        public AbstractValue slot(String key, SlotAccessKind demand) {
            if (shape instanceof Shape.Slots known && known.slots().containsKey(key)) {
                return new Native(key, shape.get(key), null);
            }
            return lacking == null ? Unknown.VALUE : lacking.slot(key, demand);
        }

        @Override
        public void store(String key, AbstractValue value) {
            if (lacking != null) {
                lacking.store(key, value);
            }
        }

        @Override
        public AbstractValue call(List<AbstractValue> arguments) {
            if (!arguments.isEmpty() && (name.equals("Watched") || name.equals("Computed"))) {
                AbstractValue first = arguments.get(0);
                return new Observable(name.equals("Watched") ? first : first.call(List.of()));
            }
            Declaration declaration = shape instanceof Shape.Signature function ? function.declaration() : null;
            for (int at = 0; declaration != null && at < arguments.size(); at++) {
                TypeMask type = at < declaration.parameters().size()
                        ? declaration.parameters().get(at).type()
                        : declaration.rest();
                arguments.get(at).useAs(type == null ? TypeMask.ANY : type);
            }
            return Unknown.VALUE;
        }
    }

    /** Any one of a few values. */
    record Either(List<AbstractValue> choices) implements AbstractValue {
        /** Further ones are forgotten, so that no chain of choices makes the walk slow. */
        static final int MOST = 6;

        static AbstractValue of(List<AbstractValue> values) {
            List<AbstractValue> choices = new ArrayList<>();
            values.stream()
                    .flatMap(value -> value instanceof Either either ? either.choices.stream() : Stream.of(value))
                    .filter(value -> !(value instanceof Unknown || value instanceof Literal))
                    .limit(MOST)
                    .forEach(choices::add);
            return choices.isEmpty() ? Unknown.VALUE : choices.size() == 1 ? choices.get(0) : new Either(choices);
        }

        @Override
        public AbstractValue map(UnaryOperator<AbstractValue> operation) {
            return of(choices.stream().map(operation).toList());
        }

        @Override
        public void use(Use use) {
            choices.forEach(choice -> choice.use(use));
        }

        @Override
        public AbstractValue slot(String key, SlotAccessKind demand) {
            return map(choice -> choice.slot(key, demand));
        }

        @Override
        public AbstractValue element(int length) {
            return map(choice -> choice.element(length));
        }

        @Override
        public AbstractValue call(List<AbstractValue> arguments) {
            return map(choice -> choice.call(arguments));
        }

        @Override
        public void passTo(Usage parameter) {
            choices.forEach(choice -> choice.passTo(parameter));
        }
    }
}
