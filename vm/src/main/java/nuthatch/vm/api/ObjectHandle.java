package nuthatch.vm.api;

import java.util.Optional;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptUserData;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * A value held outside the stack: C's {@code HSQOBJECT}. It does not keep an object alive; {@link
 * ReferenceFunctions#addReference} does.
 */
public final class ObjectHandle {
    private static final ObjectHandle NULL = new ObjectHandle(null, Nil.NULL);

    private final @Nullable Embedding embedding;
    private final Object value;

    ObjectHandle(@Nullable Embedding embedding, Object value) {
        this.embedding = embedding;
        this.value = value;
    }

    @CFunction(
            c = "void sq_resetobject([out] HSQOBJECT *object)",
            about = "Makes a handle hold null. It releases nothing: use it to initialise one, or after `sq_release`.",
            done = "The handle now holds null.")
    public static ObjectHandle ofNull() {
        return NULL;
    }

    public Type type() {
        return Values.typeOf(value);
    }

    /** The value as the runtime has it, whether or not it is still alive. For debuggers and libraries. */
    public Object peek() {
        return value;
    }

    /** The value, for use in a VM. */
    Object valueIn(Embedding user) {
        if (Values.plain(value) instanceof HeapObject object) {
            if (!user.equals(embedding)) {
                throw new ApiMisuse(ApiMisuse.Kind.NOT_ALLOWED, "The object in this handle belongs to another VM.");
            } else if (user.hasDied(object)) {
                throw new ApiMisuse(
                        ApiMisuse.Kind.RELEASED,
                        "The " + Values.typeName(object) + " in this handle has been freed. A handle keeps nothing"
                                + " alive: call sq_addref while the value is still on the stack.");
            }
        }
        return value;
    }

    @CFunction(
            c = "SQBool sq_objtobool(const HSQOBJECT *object)",
            about = "Gives the bool in a handle. Any other type gives false.",
            done = "The handle holds {object}[, which gives {return}].")
    public boolean toBool() {
        return Values.plain(value) instanceof Boolean truth && truth;
    }

    @CFunction(
            c = "SQBool sq_obj_is_true(const HSQOBJECT *object)",
            about = "Gives false for null, false and zero, and true for any other value, as a script's `if` does.",
            done = "As a condition, the value in the handle is {return}.")
    public boolean isTrue() {
        return Values.isTrue(value);
    }

    @CFunction(
            c = "SQInteger sq_objtointeger(const HSQOBJECT *object)",
            about = "Gives the number in a handle as an integer. Any other type gives 0.",
            done = "The handle holds {object}[, which gives {return}].")
    public long toInteger() {
        return Values.plain(value) instanceof Number number ? number.longValue() : 0;
    }

    @CFunction(
            c = "SQFloat sq_objtofloat(const HSQOBJECT *object)",
            about = "Gives the number in a handle as a float. Any other type gives 0.",
            done = "The handle holds {object}[, which gives {return}].")
    public float toFloat() {
        return Values.plain(value) instanceof Number number ? number.floatValue() : 0;
    }

    @CFunction(
            c = "const char *sq_objtostring(const HSQOBJECT *object)",
            about = "Gives the string in a handle. Any other type gives null.",
            done = "The handle holds {object}[, which gives {return}].")
    public @Nullable String toText() {
        return embedding != null && Values.plain(value) instanceof String bytes ? embedding.decode(bytes) : null;
    }

    @CFunction(
            c = "SQUserPointer sq_objtouserpointer(const HSQOBJECT *object)",
            about = "Gives the address in a handle that holds a userpointer. Any other type gives null.",
            done = "The handle holds {object}[, which gives {return}].")
    public @Nullable Object toUserPointer() {
        return Values.plain(value) instanceof UserPointer pointer ? pointer.target() : null;
    }

    @CFunction(
            c = "SQRESULT sq_getobjtypetag(const HSQOBJECT *object, [out] SQUserPointer *typetag)",
            about = "As `sq_gettypetag`, for the value in a handle.",
            done = "The type tag of {object} is {typetag}.",
            failed = "The handle holds {object}, which cannot have a type tag.")
    public Optional<UserPointer> typeTag() {
        return switch (type()) {
            case USERDATA, CLASS, INSTANCE -> Optional.of(new UserPointer(Attachment.typeTagOf(Values.plain(value))));
            default -> Optional.empty();
        };
    }

    @CFunction(
            c = "SQInteger sq_obj_getsize(const HSQOBJECT *object)",
            about = "As `sq_getsize`, for the value in a handle. A type without a size gives -1, and sets no error.",
            done = "The size of {object} is {return}.")
    public long size() {
        Object plain = living();
        if (plain instanceof String string) {
            return string.length();
        } else if (plain instanceof Array array) {
            return array.size();
        } else if (plain instanceof Table table) {
            return table.size();
        } else if (plain instanceof Instance instance) {
            return Attachment.instanceSize(instance.scriptClass());
        } else if (plain instanceof ScriptClass type) {
            return Attachment.instanceSize(type);
        } else if (plain instanceof ScriptUserData data) {
            return data.payload() instanceof Attachment attachment ? attachment.size() : 0;
        }
        return -1;
    }

    @CFunction(
            c = "SQRESULT sq_obj_getuserdata(const HSQOBJECT *object, [out] SQUserPointer *p,"
                    + " [out?] SQUserPointer *typetag)",
            about = "As `sq_getuserdata`, for the value in a handle. A failure sets no error.",
            done = "Took the address of the bytes in {object}.",
            failed = "The handle holds {object}, which is no userdata.")
    public Optional<UserDataFunctions.Payload> userData() {
        if (embedding == null || !(living() instanceof ScriptUserData data)) {
            return Optional.empty();
        }
        Attachment attachment = Attachment.of(embedding.vm.heap(), data);
        return Optional.of(new UserDataFunctions.Payload(attachment.pointer(), attachment.typeTag()));
    }

    @CFunction(
            c = "SQRESULT sq_obj_getinstanceup(const HSQOBJECT *object, [out] SQUserPointer *p, SQUserPointer typetag)",
            about = "As `sq_getinstanceup`, for the value in a handle. A failure sets no error.",
            done = "The pointer in {object} is {p}.",
            failed = "The handle holds {object}, which is no instance of a class with that tag.")
    public Optional<UserPointer> instancePointer(@Nullable Object typeTag) {
        return embedding != null
                        && living() instanceof Instance instance
                        && (typeTag == null || Attachment.hasTag(instance.scriptClass(), typeTag))
                ? Optional.of(new UserPointer(embedding.attachmentOf(instance).pointer()))
                : Optional.empty();
    }

    @CFunction(
            c = "bool sq_is_pure_function(HSQOBJECT *object)",
            about = "Says whether a handle holds a function that the compiler may call to evaluate a constant.",
            done = "The handle holds {object}, which is [{?return}a|no] pure function.")
    public boolean isPureFunction() {
        return living() instanceof Callable function && function.isPure();
    }

    /** The plain value, for looking into. */
    private Object living() {
        return Values.plain(embedding == null ? value : valueIn(embedding));
    }
}
