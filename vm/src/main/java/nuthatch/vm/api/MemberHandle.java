package nuthatch.vm.api;

import java.util.Objects;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.VersionDifference;

/** A member of a class and of its subclasses, looked up once: C's {@code HSQMEMBERHANDLE}. */
public final class MemberHandle {
    private final ScriptClass owner;
    private final Object key;

    MemberHandle(ScriptClass owner, Object key) {
        this.owner = owner;
        this.key = key;
    }

    Object read(Object object) {
        Object plain = Values.plain(object);
        ScriptClass type = classOf(plain);
        Object value = Objects.requireNonNull(plain instanceof Instance instance ? instance.get(key) : type.get(key));
        return Values.readThrough(object, value);
    }

    void write(Fiber fiber, Object object, Object value) {
        if (object instanceof Frozen && fiber.vm().version().has(VersionDifference.CHECKED_MEMBER_HANDLES)) {
            throw ScriptError.immutable(object);
        }
        Object plain = Values.plain(object);
        ScriptClass type = classOf(plain);
        if (!(plain instanceof Instance instance && instance.set(key, value))) {
            Members.define(fiber, type, key, value, true);
        }
    }

    private ScriptClass classOf(Object plain) {
        Object type = plain instanceof Instance instance ? instance.scriptClass() : plain;
        if (!(type instanceof ScriptClass found)) {
            throw new ScriptError("wrong type(expected class or instance)");
        } else if (!found.derivesFrom(owner) && !(owner.derivesFrom(found) && found.contains(key))) {
            throw new ApiMisuse(ApiMisuse.Kind.WRONG_TYPE, "The handle was made for a member of another class.");
        }
        return found;
    }
}
