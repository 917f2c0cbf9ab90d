package nuthatch.vm.embed;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * A script's table, array, instance, class or other object, held by reference. It stays alive while the host holds this.
 * Reading and writing go as in a script, with metamethods. Two are equal if they hold the same object.
 */
public sealed class ScriptObject permits ScriptFunction {
    final Boundary boundary;

    /** With its frozen bit. */
    final Object value;

    @SuppressWarnings("this-escape") // It is only referred to, weakly.
    ScriptObject(Boundary boundary, Object value) {
        this.boundary = boundary;
        this.value = value;
        boundary.pins.add(this, value);
    }

    /** As the script function {@code type} gives it. */
    public final String type() {
        return Values.typeName(value);
    }

    /** A slot or an element, or null if there is none. */
    public final @Nullable Object get(Object key) {
        return boundary.enter(() -> boundary.toJava(Objects.requireNonNullElse(find(key), Nil.NULL), JavaType.ANY));
    }

    /** A slot or an element that must exist. A function comes without its owner; see {@link #invoke}. */
    public final <T> T get(Object key, Class<T> type) {
        return JavaType.cast(type, boundary.enter(() -> boundary.toJava(existing(key), JavaType.of(type))));
    }

    /** Sets a slot or an element. In a table, it makes the slot if need be. */
    public final void put(Object key, @Nullable Object element) {
        boundary.enter(() -> {
            Fiber fiber = boundary.vm.runningFiber();
            if (Values.plain(value) instanceof Table) {
                Members.newSlot(fiber, value, boundary.toScript(key), boundary.toScript(element), false);
            } else {
                Members.set(fiber, value, boundary.toScript(key), boundary.toScript(element));
            }
            return true;
        });
    }

    /** Calls a method, with this object as its {@code this}. */
    public final @Nullable Object invoke(String method, @Nullable Object... arguments) {
        return invoke(method, JavaType.ANY, arguments);
    }

    public final <T> T invoke(Class<T> result, String method, @Nullable Object... arguments) {
        return JavaType.cast(result, invoke(method, JavaType.of(result), arguments));
    }

    final @Nullable Object invoke(String method, JavaType result, @Nullable Object[] arguments) {
        return boundary.enter(() -> boundary.call(existing(method), value, arguments, result));
    }

    /** Converts the object, to a record or an interface for example. */
    public final <T> T as(Class<T> type) {
        return JavaType.cast(type, convert(JavaType.of(type)));
    }

    /** A copy of an array. */
    @SuppressWarnings("unchecked")
    public final <T> List<T> asList(Class<T> element) {
        return JavaType.cast(List.class, convert(JavaType.of(List.class, element)));
    }

    /** A copy of a table. */
    @SuppressWarnings("unchecked")
    public final <K, V> Map<K, V> asMap(Class<K> key, Class<V> element) {
        return JavaType.cast(Map.class, convert(JavaType.of(Map.class, key, element)));
    }

    /** The result of an async function, or another {@code Future}. It completes in a {@link ScriptVm#pump}. */
    @SuppressWarnings("unchecked")
    public final <T> CompletableFuture<T> asFuture(Class<T> result) {
        return JavaType.cast(CompletableFuture.class, convert(JavaType.of(CompletableFuture.class, result)));
    }

    private @Nullable Object convert(JavaType type) {
        return boundary.enter(() -> boundary.toJava(value, type));
    }

    /** Call it inside {@link Boundary#enter}. */
    final @Nullable Object find(Object key) {
        return Members.find(boundary.vm.runningFiber(), value, boundary.toScript(key), MemberLookup.OWN);
    }

    private Object existing(Object key) {
        Object found = find(key);
        if (found == null) {
            throw ScriptError.missingIndex(boundary.toScript(key));
        }
        return found;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof ScriptObject object && Values.plain(value).equals(Values.plain(object.value));
    }

    @Override
    public final int hashCode() {
        return Values.plain(value).hashCode();
    }

    /** It runs no {@code _tostring}. */
    @Override
    public final String toString() {
        return ByteStrings.toText(ValueText.of(value));
    }
}
