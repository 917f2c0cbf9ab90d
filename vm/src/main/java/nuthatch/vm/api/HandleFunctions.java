package nuthatch.vm.api;

import java.util.Optional;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.VersionDifference;

/** Works on the values in handles, without pushing them first. */
public interface HandleFunctions extends ApiChapter {
    @CFunction(
            c = "void sq_pushobj(HSQUIRRELVM v, const HSQOBJECT *object)",
            stack = "-- value",
            about = "As `sq_pushobject`, but takes the address of the handle.",
            done = "Pushed {value} from the handle.")
    default void pushHandle(ObjectHandle handle) {
        slots().push(valueOf(handle));
    }

    @CFunction(
            c = "void sq_getregistrytableobj(HSQUIRRELVM v, [out] HSQOBJECT *registry)",
            about = "Copies the registry into a handle, and leaves the stack alone.",
            done = "The handle now holds the registry.")
    default ObjectHandle getRegistryHandle() {
        Embedding embedding = slots().embedding;
        return new ObjectHandle(embedding, embedding.vm.registry());
    }

    @CFunction(
            c = "SQRESULT sq_obj_get(HSQUIRRELVM v, const HSQOBJECT *object, const HSQOBJECT *key,"
                    + " [out] HSQOBJECT *result, bool raw)",
            stack = "-- value",
            fails = CFunction.Fails.BY_SCRIPT,
            about = """
                As `sq_get` or, with `raw`, `sq_rawget`, for an object and a key in handles. The value goes into a \
                handle, and is pushed too, which keeps it alive: pop it when you are done.""",
            done = "Looked up {key} in {object}, and pushed {value}.",
            failed = "Found nothing for {key} in {object}.")
    default Optional<ObjectHandle> get(ObjectHandle object, ObjectHandle key, boolean raw) {
        Slots slots = slots();
        MemberLookup lookup = raw ? MemberLookup.RAW : MemberLookup.ANY;
        Optional<Object> value = slots.ask(
                        () -> Optional.ofNullable(Members.find(slots.fiber, valueOf(object), valueOf(key), lookup)))
                .flatMap(found -> found);
        value.ifPresent(slots::push);
        return value.map(found -> new ObjectHandle(slots.embedding, found));
    }

    @CFunction(
            c = "SQRESULT sq_obj_set(HSQUIRRELVM v, const HSQOBJECT *object, const HSQOBJECT *key,"
                    + " const HSQOBJECT *value, bool raw)",
            about = "As `sq_set` or, with `raw`, `sq_rawset`, for values in handles. A raw failure sets no error.",
            done = "Set the slot {key} of {object} to {value}.",
            failed = "Could not set {key} in {object}.")
    default boolean set(ObjectHandle object, ObjectHandle key, ObjectHandle value, boolean raw) {
        Slots slots = slots();
        Object container = valueOf(object);
        if (!raw) {
            return slots.attempt(() -> Members.set(slots.fiber, container, valueOf(key), valueOf(value)));
        } else if (container instanceof Frozen || !RawSlots.hasRoomFor(container, valueOf(key))) {
            return false;
        }
        try {
            RawSlots.store(slots.fiber, container, valueOf(key), valueOf(value));
        } catch (ScriptError refusal) {
            return false;
        }
        slots.embedding.settle();
        return true;
    }

    @CFunction(
            c = "SQRESULT sq_obj_newslot(HSQUIRRELVM v, const HSQOBJECT *object, const HSQOBJECT *key,"
                    + " const HSQOBJECT *value, bool isstatic)",
            about = """
                Makes or changes a slot as a script's `<-` does, for values in handles. Anything but a table, a class \
                or an instance fails, and sets no error.""",
            done = "Stored {value} under {key} in {object}.",
            failed = "Could not store {value} under {key} in {object}.")
    default boolean newSlot(ObjectHandle object, ObjectHandle key, ObjectHandle value, boolean isStatic) {
        Slots slots = slots();
        return TypeMask.of(Type.TABLE, Type.CLASS, Type.INSTANCE).allows(object.type())
                && slots.attempt(
                        () -> Members.newSlot(slots.fiber, valueOf(object), valueOf(key), valueOf(value), isStatic));
    }

    @CFunction(
            c = "SQBool sq_obj_cmp(HSQUIRRELVM v, const HSQOBJECT *a, const HSQOBJECT *b, [out] SQInteger *order)",
            about = """
                Gives what `a <=> b` would for the values in two handles. The function's own result says whether \
                they could be compared.""",
            done = "Compared {a} with {b}, which gave {order}.")
    default Optional<Long> compare(ObjectHandle a, ObjectHandle b) {
        return slots().ask(() -> Operators.compare(slots().fiber, valueOf(a), valueOf(b)));
    }

    @CFunction(
            c = "bool sq_obj_is_equal(HSQUIRRELVM v, const HSQOBJECT *a, const HSQOBJECT *b)",
            about = "Gives what `a == b` would for the values in two handles.",
            done = "The values {a} and {b} are[{?return}| not] equal.")
    default boolean areEqual(ObjectHandle a, ObjectHandle b) {
        return Values.equal(valueOf(a), valueOf(b));
    }

    @CFunction(
            c = "SQRESULT sq_setobjectdocstring(HSQUIRRELVM v, const HSQOBJECT *object, const char *docstring)",
            about = """
                Gives the class or function in a handle a docstring, and so all closures of a script function. \
                Quirrel 4.38 takes a table too.""",
            done = "Gave {object} the docstring {docstring}.")
    default boolean setDocstring(ObjectHandle handle, String docstring) {
        Slots slots = slots();
        Object object = Values.plain(valueOf(handle));
        String text = slots.embedding.encode(docstring);
        boolean takesTables = slots.version().has(VersionDifference.TABLE_DOCSTRINGS);
        if (object instanceof NativeClosure function) {
            function.setDocumentation(text);
        } else if (object instanceof Closure function) {
            function.prototype().setHeader(function.prototype().header().withDocumentation(text));
        } else if (object instanceof ScriptClass type) {
            slots.fiber.vm().collector().setDocumentation(type, text);
        } else if (takesTables && object instanceof Table table) {
            slots.fiber.vm().collector().setDocumentation(table, text);
        } else {
            return slots.fail("the object is not a " + (takesTables ? "table, " : "") + "class or function");
        }
        return true;
    }

    private Object valueOf(ObjectHandle handle) {
        return handle.valueIn(slots().embedding);
    }
}
