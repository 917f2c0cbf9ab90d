package nuthatch.vm.api;

import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.WeakRef;
import nuthatch.vm.syntax.Type;

/** Holds values outside the stack, strongly or weakly. */
public interface ReferenceFunctions extends ApiChapter {
    @CFunction(
            c = "SQRESULT sq_getstackobj(HSQUIRRELVM v, SQInteger idx, [out] HSQOBJECT *object)",
            stack = "value@idx;",
            fails = CFunction.Fails.NEVER,
            about = """
                Copies the value at `idx` into a handle. That adds no reference: without `sq_addref`, the handle is \
                good only while something else keeps the object alive.""",
            done = "Copied {value} into a handle[{@value}, which does not keep it alive].")
    default ObjectHandle getStackObject(int index) {
        return new ObjectHandle(slots().embedding, slots().at(index));
    }

    @CFunction(
            c = "void sq_pushobject(HSQUIRRELVM v, HSQOBJECT object)",
            stack = "-- value",
            about = "Pushes the value in a handle.",
            done = "Pushed {value} from the handle.")
    default void pushObject(ObjectHandle handle) {
        slots().push(handle.valueIn(slots().embedding));
    }

    @CFunction(
            c = "void sq_addref(HSQUIRRELVM v, HSQOBJECT *object)",
            about = "Keeps the object in a handle alive until a matching `sq_release`.",
            done =
                    "[{@object}The host now holds one more reference to {object}|Nothing happened: {object} is copied, and needs no reference].")
    default void addReference(ObjectHandle handle) {
        if (isCounted(handle)) {
            Embedding embedding = slots().embedding;
            embedding.references.put(handle.valueIn(embedding), getReferenceCount(handle) + 1);
        }
    }

    @CFunction(
            c = "SQBool sq_release(HSQUIRRELVM v, HSQOBJECT *object)",
            about = """
                Gives up a reference that `sq_addref` took, and says whether it was the host's last. The object is \
                freed if nothing else holds it.""",
            done =
                    "[{@object}{?return}The host gave up its last reference to {object}|{@object}The host gave up one of its references to {object}|Nothing happened: {object} has no references].")
    default boolean release(ObjectHandle handle) {
        Embedding embedding = slots().embedding;
        long count = getReferenceCount(handle);
        if (count > 1) {
            embedding.references.put(handle.peek(), count - 1);
        } else if (count == 1) {
            embedding.references.remove(handle.peek());
            embedding.settle();
        } else if (isCounted(handle)) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.NOT_ALLOWED,
                    "The host holds no reference to this " + handle.type().scriptName()
                            + ": each sq_release needs an sq_addref before it.");
        }
        return count <= 1;
    }

    @CFunction(
            c = "void sq_addref_refcounted(HSQUIRRELVM v, HSQOBJECT *object)",
            about = "As `sq_addref`, for a handle that is known to hold a string or an object.",
            done = "The host now holds one more reference to {object}.")
    default void addCountedReference(ObjectHandle handle) {
        addReference(counted(handle));
    }

    @CFunction(
            c = "SQBool sq_release_refcounted(HSQUIRRELVM v, HSQOBJECT *object)",
            about = "As `sq_release`, for a handle that is known to hold a string or an object.",
            done = "The host gave up a reference to {object}.")
    default boolean releaseCounted(ObjectHandle handle) {
        return release(counted(handle));
    }

    private static ObjectHandle counted(ObjectHandle handle) {
        if (!isCounted(handle)) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.WRONG_TYPE,
                    "The type " + handle.type().scriptName()
                            + " has no references to count. sq_addref and sq_release take any type.");
        }
        return handle;
    }

    @CFunction(
            c = "SQUnsignedInteger sq_getrefcount(HSQUIRRELVM v, HSQOBJECT *object)",
            about = "Gives how many references the host has added to an object. Those inside the VM do not count.",
            done =
                    "[{?return}The count of the host's references to {object} is {return}|The host holds no reference to {object}].")
    default long getReferenceCount(ObjectHandle handle) {
        return slots().embedding.references.getRaw(handle.peek()) instanceof Long count ? count : 0;
    }

    private static boolean isCounted(ObjectHandle handle) {
        return handle.type() == Type.STRING || Values.plain(handle.peek()) instanceof HeapObject;
    }

    @CFunction(
            c = "void sq_weakref(HSQUIRRELVM v, SQInteger idx)",
            stack = "value@idx; -- reference",
            about = """
                Pushes a reference that does not keep the object at `idx` alive. A number, a bool, null or a \
                userpointer is pushed as it is.""",
            done =
                    "[{@value}Pushed {reference}, which leads to {value} without keeping it alive|Pushed {value} as it is: only an object can have a weak reference].")
    default void weakReference(int index) {
        slots().push(slots().fiber.vm().collector().weakReference(slots().at(index)));
    }

    @CFunction(
            c = "SQRESULT sq_getweakrefval(HSQUIRRELVM v, SQInteger idx)",
            stack = "reference@idx:weakref; -- value",
            fails = CFunction.Fails.BY_TYPE,
            about = "Pushes what the weak reference at `idx` leads to, or null if that has been freed.",
            done =
                    "[{?value}Pushed {value}, which {reference} leads to|Pushed null: what {reference} led to has been freed].")
    default boolean getWeakReferenceValue(int index) {
        Slots slots = slots();
        return slots.pushAnswer(() -> {
            WeakRef reference = slots.expect(index, WeakRef.class, "the object must be a weakref");
            slots.embedding.allowTrace();
            return reference.get();
        });
    }

    @CFunction(
            c = "SQInteger sq_collectgarbage(HSQUIRRELVM v)",
            about = "Frees objects that only cycles of references keep alive, and gives their number.",
            done = "[{?return}Freed the objects that only cycles kept alive, {return} in all|Found no cycle to free].")
    default long collectGarbage() {
        return slots().fiber.vm().collector().collectCycles();
    }

    @CFunction(
            c = "SQRESULT sq_resurrectunreachable(HSQUIRRELVM v)",
            stack = "-- found",
            fails = CFunction.Fails.NEVER,
            about = "Pushes an array of the objects that only cycles keep alive, or null if there are none.",
            done =
                    "[{?found}Pushed {found}, which holds what only cycles kept alive|Pushed null: nothing is kept alive by a cycle alone].")
    default void resurrectUnreachable() {
        slots().push(slots().fiber.vm().collector().listCycles());
    }
}
