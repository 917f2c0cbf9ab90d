package nuthatch.vm.api;

import java.util.Optional;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.ScriptUserData;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Attaches the host's own data to values, and tells it when they die. */
public interface UserDataFunctions extends ApiChapter {
    /** What the C library adds to the size of a userdata, to align it. */
    int ALIGNMENT = 8;

    /** What is in a userdata. */
    record Payload(@Nullable Object pointer, @Nullable Object typeTag) {}

    @CFunction(
            c = "SQUserPointer sq_newuserdata(HSQUIRRELVM v, SQUnsignedInteger size)",
            stack = "-- userdata:userdata",
            about = """
                Allocates `size` bytes, pushes them as a value, and gives their address. The VM owns them, and frees \
                them when the last reference goes. They are not initialised.""",
            done = "Allocated {size} bytes and pushed them as {userdata}.")
    default Object newUserData(int size) {
        Attachment attachment = new Attachment(slots().heap());
        ScriptUserData data = new ScriptUserData(slots().heap(), attachment);
        attachment.setSize((long) Embedding.checkedSize(size) + ALIGNMENT);
        slots().push(data);
        return slots().embedding.allocate(data, attachment, size);
    }

    /** Pushes a userdata whose payload is an object of the host's own making, rather than a block of bytes. */
    default void pushUserData(Object payload) {
        Attachment attachment = new Attachment(slots().heap());
        attachment.setPointer(payload);
        slots().push(new ScriptUserData(slots().heap(), attachment));
    }

    @CFunction(
            c = "SQRESULT sq_getuserdata(HSQUIRRELVM v, SQInteger idx, [out] SQUserPointer *p,"
                    + " [out?] SQUserPointer *typetag)",
            stack = "userdata@idx:userdata;",
            fails = CFunction.Fails.BY_TYPE,
            about = """
                Gives the address of the bytes of the userdata at `idx`, and its type tag unless `typetag` is null. \
                A script can pass any userdata, so check the tag before casting.""",
            done = "Took the address of the bytes in {userdata}.")
    default Optional<Payload> getUserData(int index) {
        return slots().ask(() -> slots().typed(index, Type.USERDATA, ScriptUserData.class))
                .flatMap(data -> new ObjectHandle(slots().embedding, data).userData());
    }

    @CFunction(
            c = "SQRESULT sq_settypetag(HSQUIRRELVM v, SQInteger idx, SQUserPointer typetag)",
            stack = "object@idx:userdata|class;",
            about = "Marks a userdata or a class with an address that tells the host which struct is behind it.",
            done = "The type tag of {object} is now {typetag}.")
    default boolean setTypeTag(int index, @Nullable Object typeTag) {
        Object object = slots().plain(index);
        if (!(object instanceof ScriptUserData || object instanceof ScriptClass)) {
            return slots().fail("invalid object type");
        }
        Attachment.of(slots().heap(), (HeapObject) object).setTypeTag(typeTag);
        return true;
    }

    @CFunction(
            c = "SQRESULT sq_gettypetag(HSQUIRRELVM v, SQInteger idx, [out] SQUserPointer *typetag)",
            stack = "object@idx:userdata|class|instance;",
            about =
                    "Gives the type tag of a userdata, a class, or an instance's class. A subclass does not inherit it.",
            done = "The type tag of {object} is {typetag}.",
            failed = "Index {idx} holds {object}, which cannot have a type tag.")
    default Optional<UserPointer> getTypeTag(int index) {
        return slots().face().getStackObject(index).typeTag();
    }

    @CFunction(
            c = "SQRESULT sq_setclassudsize(HSQUIRRELVM v, SQInteger idx, SQInteger size)",
            stack = "class@idx:class;",
            about = """
                Gives every instance of the class at `idx`, and of its subclasses, `size` bytes that \
                `sq_getinstanceup` leads to. It fails once the class has an instance or a subclass.""",
            done = "Instances of {class} will each have {size} bytes for the host.")
    default boolean setClassUserDataSize(int index, int size) {
        return slots().attempt(() -> {
            ScriptClass type = slots().expect(index, ScriptClass.class, "the object is not a class");
            if (type.isLocked()) {
                throw new ScriptError("the class is locked");
            }
            Attachment.of(slots().heap(), type).setSize(Embedding.checkedSize(size));
        });
    }

    @CFunction(
            c = "SQRESULT sq_setinstanceup(HSQUIRRELVM v, SQInteger idx, SQUserPointer p)",
            stack = "instance@idx:instance;",
            fails = CFunction.Fails.BY_TYPE,
            about = "Stores an address in the instance at `idx`. The host still owns what it points to.",
            done = "The pointer in {instance} is now {p}.")
    default boolean setInstancePointer(int index, @Nullable Object pointer) {
        return slots().attempt(
                        () -> slots().embedding.attachmentOf(instanceAt(index)).setPointer(pointer));
    }

    @CFunction(
            c = "SQRESULT sq_getinstanceup(HSQUIRRELVM v, SQInteger idx, [out] SQUserPointer *p,"
                    + " SQUserPointer typetag)",
            stack = "instance@idx:instance;",
            about = """
                Gives the address in the instance at `idx`. Unless `typetag` is null, it fails if neither the class \
                nor one of its bases has that tag.""",
            done = "The pointer in {instance} is {p}.")
    default Optional<UserPointer> getInstancePointer(int index, @Nullable Object typeTag) {
        return slots().ask(() -> new ObjectHandle(slots().embedding, instanceAt(index))
                .instancePointer(typeTag)
                .orElseThrow(() -> new ScriptError("invalid type tag")));
    }

    private Instance instanceAt(int index) {
        return slots().expect(index, Instance.class, "the object is not a class instance");
    }

    @CFunction(
            c = "void sq_setreleasehook(HSQUIRRELVM v, SQInteger idx, SQRELEASEHOOK hook)",
            stack = "object@idx:userdata|class|instance;",
            about = """
                Has `hook` called when the userdata, class or instance at `idx` is freed, inside the call that drops \
                the last reference. A userdata's hook gets its address, and its size plus 8. Any other type, a \
                userpointer too, is ignored.""",
            done = "[{?hook}Set the release hook of {object} to {hook}|Took the release hook of {object} away].",
            failed = "Nothing happened: {object} cannot have a release hook.")
    default void setReleaseHook(int index, @Nullable ReleaseHook hook) {
        Embedding embedding = slots().embedding;
        Object object = slots().plain(index);
        if (object instanceof ScriptUserData || object instanceof ScriptClass || object instanceof Instance) {
            Attachment attachment = object instanceof Instance instance
                    ? embedding.attachmentOf(instance)
                    : Attachment.of(slots().heap(), (HeapObject) object);
            attachment.setHook(hook);
            embedding.watch((HeapObject) object, attachment);
        }
    }

    @CFunction(
            c = "SQRELEASEHOOK sq_getreleasehook(HSQUIRRELVM v, SQInteger idx)",
            stack = "object@idx;",
            about = "Gives the release hook of the value at `idx`, or null.",
            done = "The release hook of {object} is {return}.")
    default @Nullable ReleaseHook getReleaseHook(int index) {
        Attachment attachment = Attachment.find(slots().plain(index));
        return attachment == null ? null : attachment.hook();
    }
}
