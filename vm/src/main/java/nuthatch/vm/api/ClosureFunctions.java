package nuthatch.vm.api;

import java.util.List;
import java.util.Optional;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.WeakRef;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.DeclarationException;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Makes natives, and looks into closures of both kinds. */
public interface ClosureFunctions extends ApiChapter {
    /** {@code SQ_MATCHTYPEMASKSTRING}: as many parameters as the type mask describes. */
    int MATCH_TYPE_MASK = -99_999;

    /**
     * What a closure takes and holds.
     *
     * @param parameters with {@code this}; for a native, the count that is checked
     */
    record ClosureInfo(long parameters, long freeVariables) {}

    @CFunction(
            c = "SQRESULT sq_new_closure_slot_from_decl_string(HSQUIRRELVM v, SQFUNCTION func,"
                    + " SQUnsignedInteger nfreevars, const char *declaration, const char *docstring)",
            stack = "container:table|class free*nfreevars -- container",
            onFailure = "free*nfreevars -- name closure",
            fails = CFunction.Fails.BY_CONTAINER,
            about = """
                Makes a native and stores it in the table or class on top, below any free variables, which it pops. \
                `declaration`, such as "clamp(x: number, [max: number]): number", gives its name and the types that \
                the VM checks at every call. Defaults are not pushed, and a type after `...` is not checked.""",
            done =
                    "Made a native of {func}, declared as {declaration}, and stored it in {container}.[ Popped {free}, which each call will find after its arguments.]")
    default boolean newClosureSlot(
            HostFunction function, int freeVariables, String declaration, @Nullable String docstring) {
        Slots slots = slots();
        Embedding embedding = slots.embedding;
        NativeSignature signature;
        try {
            signature = NativeSignature.of(Declaration.parse(embedding.encode(declaration)));
        } catch (DeclarationException malformed) {
            slots.pop(freeVariables);
            embedding
                    .vm
                    .output()
                    .error(malformed.getMessage() + " at position " + malformed.position() + " of type '"
                            + embedding.encode(declaration) + "'\n");
            return slots.fail("invalid function type string");
        }
        NativeClosure closure = makeNative(function, freeVariables, signature, docstring);
        slots.push(signature.name());
        slots.push(closure);
        return slots.face().newSlot(-3, false);
    }

    @CFunction(
            c = "void sq_newclosure(HSQUIRRELVM v, SQFUNCTION func, SQUnsignedInteger nfreevars)",
            stack = "free*nfreevars -- closure:function",
            about = """
                Makes a native with no name and no checks, and pushes it. It pops `nfreevars` values and keeps them; \
                every call finds them after its arguments, the last pushed first.""",
            done =
                    "Made a native of {func} and pushed it.[ Popped {free}, which each call will find after its arguments.]")
    default void newClosure(HostFunction function, int freeVariables) {
        slots().push(makeNative(function, freeVariables, NativeSignature.UNCHECKED, null));
    }

    private NativeClosure makeNative(
            HostFunction function, int freeVariables, NativeSignature signature, @Nullable String docstring) {
        Slots slots = slots();
        return new NativeClosure(
                slots.heap(),
                new HostNative(slots.embedding, function),
                signature,
                docstring == null ? null : slots.embedding.encode(docstring),
                slots.take(freeVariables));
    }

    @CFunction(
            c = "SQRESULT sq_setparamscheck(HSQUIRRELVM v, SQInteger count, const char *typemask)",
            stack = "closure:function -- closure",
            about = """
                Has the VM check calls of the native on top. `count` includes `this` but no free variables; a \
                negative one is a minimum, and 0 checks nothing. `typemask` has a letter for each value, from `this` \
                on: . any, o null, b bool, i integer, f float, n number, s string, t table, a array, c function, \
                u userdata, p userpointer, g generator, v thread, x instance, y class, r weakref; `|` joins choices.""",
            done =
                    "The VM now checks [{?typemask}the values in each call of {closure} against {typemask}|{?count}the number of values in each call of {closure} against {count}|nothing in a call of {closure}].")
    default boolean setParamsCheck(int count, @Nullable String typeMask) {
        return slots().attempt(() -> {
            NativeClosure closure = slots().expect(-1, NativeClosure.class, "native closure expected");
            NativeSignature old = closure.signature();
            List<TypeMask> types = typeMask == null ? List.of() : TypeLetters.parse(typeMask);
            if (types == null) {
                closure.setSignature(old.with(old.name(), count, old.types()));
                throw new ScriptError("invalid typemask");
            }
            int checked = count == MATCH_TYPE_MASK ? types.size() : count;
            closure.setSignature(old.with(old.name(), checked, types));
        });
    }

    @CFunction(
            c = "SQRESULT sq_setnativeclosurename(HSQUIRRELVM v, SQInteger idx, const char *name)",
            stack = "closure@idx:function;",
            about = "Names the native at `idx` for errors and call stacks. The key that it is stored under does not.",
            done = "The native at index {idx} is now named {name}.")
    default boolean setNativeClosureName(int index, String name) {
        return slots().attempt(() -> {
            NativeClosure closure = nativeAt(index);
            NativeSignature old = closure.signature();
            closure.setSignature(old.with(slots().embedding.encode(name), old.count(), old.types()));
        });
    }

    @CFunction(
            c = "SQRESULT sq_setnativeclosuredocstring(HSQUIRRELVM v, SQInteger idx, const char *docstring)",
            stack = "closure@idx:function;",
            about = "Gives the native at `idx` a docstring.",
            done = "Gave {closure} the docstring {docstring}.")
    default boolean setNativeClosureDocstring(int index, String docstring) {
        return slots().attempt(
                        () -> nativeAt(index).setDocumentation(slots().embedding.encode(docstring)));
    }

    @CFunction(
            c = "SQRESULT sq_mark_pure_inplace(HSQUIRRELVM v, SQInteger idx)",
            stack = "closure@idx:function;",
            about = """
                Lets the compiler call the function at `idx` to evaluate constants. For a script function, that holds \
                for all its closures. Quirrel 4.53 refuses an async function.""",
            done = "Marked {closure} as pure.")
    default boolean markPure(int index) {
        Slots slots = slots();
        Object function = slots.plain(index);
        if (function instanceof NativeClosure closure) {
            closure.setSignature(closure.signature().asPure());
        } else if (!(function instanceof Closure closure)) {
            return slots.fail("Type '" + Values.typeName(function) + "' cannot be marked as a pure function");
        } else if (closure.prototype().header().has(FunctionHeader.Trait.ASYNC)
                && !slots.version().has(VersionDifference.PURE_ASYNC)) {
            return slots.fail("an async function cannot be pure: each call starts a new task");
        } else {
            closure.prototype().setHeader(closure.prototype().header().with(FunctionHeader.Trait.PURE));
        }
        return true;
    }

    private NativeClosure nativeAt(int index) {
        return slots().expect(index, NativeClosure.class, "the object is not a nativeclosure");
    }

    @CFunction(
            c = "SQRESULT sq_getclosurename(HSQUIRRELVM v, SQInteger idx)",
            stack = "closure@idx:function; -- name:string|null",
            about = "Pushes the name of the closure at `idx`, or null for a native that has none.",
            done = "Pushed the name of the closure at index {idx}: {name}.")
    default boolean getClosureName(int index) {
        return slots().pushAnswer(() -> {
            String name = closureAt(index).name();
            return name.isEmpty() ? Nil.NULL : name;
        });
    }

    @CFunction(
            c = "SQRESULT sq_getclosureinfo(HSQUIRRELVM v, SQInteger idx, [out] SQInteger *nparams,"
                    + " [out] SQInteger *nfreevars)",
            stack = "closure@idx:function;",
            about = """
                Gives the numbers of parameters, with `this`, and of free variables of the closure at `idx`. For a \
                native the first is the count that is checked, or 0.""",
            done =
                    "The count of the parameters of {closure} is {nparams}, and that of its free variables is {nfreevars}.")
    default Optional<ClosureInfo> getClosureInfo(int index) {
        return slots().ask(() -> {
            Callable function = slots().expect(index, Callable.class, "the object is not a closure");
            return new ClosureInfo(function.parameterCount(), function.freeVariableCount());
        });
    }

    @CFunction(
            c = "SQRESULT sq_bindenv(HSQUIRRELVM v, SQInteger idx)",
            stack = "closure@idx:function; environment:table|array|class|instance -- bound:function",
            fails = CFunction.Fails.BY_TYPE,
            about = """
                Replaces the object on top by a copy of the closure at `idx` that always gets it as `this`. The copy \
                holds it weakly, so something else must keep it alive.""",
            done = "Replaced {environment} by a copy of {closure} that is bound to it.")
    default boolean bindEnvironment(int index) {
        Slots slots = slots();
        return slots.attempt(() -> {
            Callable function = closureAt(index);
            Object environment = slots.at(-1);
            if (!TypeMask.of(Type.TABLE, Type.ARRAY, Type.CLASS, Type.INSTANCE).allows(Values.typeOf(environment))) {
                throw new ScriptError("invalid environment");
            }
            slots.set(
                    -1, function.boundTo((WeakRef) slots.fiber.vm().collector().weakReference(environment)));
        });
    }

    private Callable closureAt(int index) {
        return slots().expect(index, Callable.class, "the target is not a closure");
    }

    @CFunction(
            c = "const char *sq_getfreevariable(HSQUIRRELVM v, SQInteger idx, SQUnsignedInteger number)",
            stack = "closure@idx:function; -- value",
            kind = CFunction.Kind.QUESTION,
            about = """
                Pushes a free variable of the closure at `idx`, counted from 0, and gives its name, which is \
                "@NATIVE" in a native. If there is none, it gives null and pushes nothing.""",
            done = "Pushed {value}, which is free variable {number} of {closure}.",
            failed = "There is no free variable {number} in {closure}.")
    default Optional<String> getFreeVariable(int index, int number) {
        Slots slots = slots();
        if (!(slots.plain(index) instanceof Callable function)
                || number < 0
                || number >= function.freeVariableCount()) {
            return Optional.empty();
        }
        slots.push(function.freeVariable(number));
        return Optional.of(function.freeVariableName(number));
    }

    @CFunction(
            c = "SQRESULT sq_setfreevariable(HSQUIRRELVM v, SQInteger idx, SQUnsignedInteger number)",
            stack = "closure@idx:function; value --",
            about = """
                Pops a value into a free variable of the closure at `idx`, counted from 0. Every closure that has \
                captured the same variable sees the change.""",
            done = "Popped {value} into free variable {number} of {closure}.")
    default boolean setFreeVariable(int index, int number) {
        Slots slots = slots();
        return slots.attempt(() -> {
            if (!(slots.plain(index) instanceof Callable function)) {
                throw Slots.unexpectedType(slots.at(index));
            } else if (number < 0 || number >= function.freeVariableCount()) {
                throw new ScriptError("invalid free var index");
            }
            function.setFreeVariable(number, slots.at(-1));
            slots.pop(1);
        });
    }
}
