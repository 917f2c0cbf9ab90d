package nuthatch.debugger.lab.interpreter;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.typing.TypedExpression;
import nuthatch.vm.api.HostVm;
import org.jspecify.annotations.Nullable;

/** One call of the API with its live Java arguments, from the time that those are ready. */
public final class PendingCall {
    private final TypedExpression.ApiCall site;
    private final Map<String, @Nullable Object> values = new HashMap<>();
    private @Nullable HostVm vm;
    private boolean failed;
    private boolean isMadeToFail;
    private long status;

    PendingCall(TypedExpression.ApiCall site) {
        this.site = site;
    }

    public TypedExpression.ApiCall site() {
        return site;
    }

    public HostPosition place() {
        return site.place();
    }

    public ApiFunction function() {
        return site.function();
    }

    /** Its first argument, if that is a VM. */
    public @Nullable HostVm vm() {
        return vm;
    }

    /** An argument as Java has it or, afterwards, what was written through it. The result is named {@code return}. */
    public @Nullable Object value(String name) {
        return values.get(name);
    }

    public boolean hasValue(String name) {
        return values.containsKey(name);
    }

    /** All that {@link #value} has so far. */
    public Map<String, @Nullable Object> values() {
        return Collections.unmodifiableMap(values);
    }

    /** An argument that is an integer or a bool. */
    public long number(String name) {
        Object value = Objects.requireNonNull(values.get(name), name);
        return value instanceof Boolean truth ? (truth ? 1 : 0) : ((Number) value).longValue();
    }

    /** Before the call: has it fail in place of doing its work, if its function can fail. */
    public void makeFail() {
        isMadeToFail = function().canFail();
    }

    public boolean isMadeToFail() {
        return isMadeToFail;
    }

    /** Whether it has said that it could not do its work. To throw on purpose is no failure. */
    public boolean failed() {
        return failed;
    }

    /** Whether it has returned a negative {@code SQRESULT}, as a tail call does even when it works. */
    public boolean isNegative() {
        return status < 0;
    }

    void put(String name, @Nullable Object value) {
        if (values.isEmpty() && value instanceof HostVm first) {
            vm = first;
        }
        values.put(name, value);
    }

    void finish(boolean hasFailed, Object result) {
        failed = hasFailed;
        status = function().returnsStatus() ? (Long) result : 0;
    }
}
