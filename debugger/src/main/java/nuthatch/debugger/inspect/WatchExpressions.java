package nuthatch.debugger.inspect;

import java.util.IdentityHashMap;
import java.util.Optional;
import nuthatch.debugger.session.KnownName;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.NativeSlot;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.WeakRef;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Finds the expression that, as a watch, would show the same as an item. For a variable or a plain member that is
 * certain. For anything else, such as a constant that may be shadowed, a candidate is evaluated, and is accepted if it
 * shows the same value.
 */
final class WatchExpressions {
    private final SnippetEvaluator evaluator;
    private final VariableTrees.Frames frames;
    private final IdentityHashMap<VariableItem, Optional<String>> known = new IdentityHashMap<>();

    WatchExpressions(SnippetEvaluator evaluator, VariableTrees.Frames frames) {
        this.evaluator = evaluator;
        this.frames = frames;
    }

    Optional<String> of(VariableItem item) {
        if (!known.containsKey(item)) {
            known.put(item, find(item));
        }
        return known.getOrDefault(item, Optional.empty());
    }

    private Optional<String> find(VariableItem item) {
        VariableItem parent = item.parent();
        try {
            if (item.origin() instanceof VariableItem.Evaluated result) {
                FrameView frame = frames.scopeOf(result.frameId());
                return parent == null
                        ? result.snippet().asOperand().flatMap(code -> tried(code, item, frame))
                        : ofPart(item, parent, frame);
            } else if (item.origin() instanceof VariableItem.InFrame in && item.value() != null) {
                FrameView frame = frames.scopeOf(in.frameId());
                return parent == null || parent.node() instanceof ValueNode.Group
                        ? ofVariable(item, frame)
                        : ofPart(item, parent, frame);
            }
            return Optional.empty();
        } catch (RequestRefused unreachable) {
            return Optional.empty();
        }
    }

    private Optional<String> ofVariable(VariableItem item, @Nullable FrameView frame) {
        Lvalue place = item.node() instanceof ValueNode.Held held ? held.place() : null;
        if (place instanceof Member global) {
            return global.key() instanceof String name && KnownName.isName(name)
                    ? ofMember("::" + name, true, item, frame)
                    : step(global.key()).flatMap(step -> ofMember("getroottable()" + step, false, item, frame));
        } else if (place instanceof Lvalue.Named variable) {
            return Optional.of(variable.name()).filter(name -> variable.equals(variableNamed(name, frame)));
        }
        String name = item.node().name();
        boolean visible = name.equals("this") || (KnownName.isName(name) && variableNamed(name, frame) == null);
        return visible ? tried(name, item, frame) : Optional.empty();
    }

    private static @Nullable Lvalue variableNamed(String name, @Nullable FrameView frame) {
        return frame == null ? null : NameLookup.find(frame, name);
    }

    private Optional<String> ofPart(VariableItem item, VariableItem parent, @Nullable FrameView frame) {
        return of(parent).flatMap(owner -> {
            if (item.node() instanceof ValueNode.Held held
                    && held.place() instanceof Member member
                    && member.owner().equals(parent.plainValue())) {
                Object key = Values.plain(member.key());
                boolean certain = key instanceof String || (key instanceof Long index && index >= 0);
                return step(key).flatMap(step -> ofMember(owner + step, certain, item, frame));
            }
            return accessor(item, parent).flatMap(accessor -> tried(owner + accessor, item, frame));
        });
    }

    /**
     * Reading a member that is a weak reference gives its target, so the expression must then add {@code .weakref()}.
     */
    private Optional<String> ofMember(String access, boolean certain, VariableItem item, @Nullable FrameView frame) {
        if (item.plainValue() instanceof WeakRef) {
            return tried(access + ".weakref()", item, frame);
        }
        return certain ? Optional.of(access) : tried(access, item, frame);
    }

    /** A candidate for the code that leads from a value to a part that is not one of its members. */
    private static Optional<String> accessor(VariableItem item, VariableItem parent) {
        ValueNode node = item.node();
        Lvalue place = node instanceof ValueNode.Held held ? held.place() : null;
        if (node instanceof ValueNode.Related related) {
            return Optional.ofNullable(related.getter()).map(getter -> "." + getter + "()");
        } else if (place instanceof Member member && member.owner() instanceof NativeSlot) {
            return Optional.of(".get()");
        } else if (parent.plainValue() instanceof Closure) {
            return Optional.of(".getfreevar(" + item.index() + ").value");
        } else if (parent.value() == null || Inspectable.of(parent.value()) == null) {
            return Optional.empty();
        }
        return node.name().startsWith("[") ? Optional.of(node.name()) : step(ByteStrings.fromText(node.name()));
    }

    private static Optional<String> step(Object key) {
        return key instanceof String name && KnownName.isName(name)
                ? Optional.of("." + name)
                : ValueFormatter.literal(key).map(literal -> "[" + literal + "]");
    }

    private Optional<String> tried(String code, VariableItem item, @Nullable FrameView frame) {
        return Optional.of(code)
                .filter(guess -> evaluator
                        .peek(Snippet.parse(guess), frame, ValueFormatter::of)
                        .equals(item.text()));
    }
}
