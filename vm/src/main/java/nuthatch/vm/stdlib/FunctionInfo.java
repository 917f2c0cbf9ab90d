package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Metamethod;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** What scripts can learn about a function. Quirrel has three ways to ask, and each counts parameters in its own way. */
public final class FunctionInfo {
    /** What Quirrel shows as the {@code this} of a script function, and of a native that checks no types. */
    private static final TypeMask UNCHECKED_RECEIVER =
            TypeMask.of(Type.INSTANCE, Type.TABLE, Type.CLASS, Type.USERDATA, Type.NULL);

    // The keys in the order in which Quirrel adds them, which decides that of iteration.
    private static final String INFOS_KEYS =
            "native pure nodiscard fastcall name freevars src line parameters defparams "
                    + "required_params paramscheck varargs typecheck return_type_mask varargs_type_mask doc";
    private static final String INFO_TABLE_KEYS = "functionName returnTypeMask objectTypeMask ellipsisArgTypeMask "
            + "requiredArgs native pure nodiscard fastcall doc argNames argTypeMask";

    private FunctionInfo() {}

    /** The {@code getfuncinfos} method of a type that is not a function. */
    static Builtin ofCallMetamethod(String type) {
        return masked(
                type + ".getfuncinfos(): table|null",
                "Describes the _call metamethod as a function's getfuncinfos does; null if there is none.",
                call -> describeCallMetamethod(call, FunctionInfo::infos));
    }

    /** The {@code getarity} method of a type that is not a function. */
    static Builtin arityOfCallMetamethod(String type) {
        return masked(
                type + ".getarity(): table|null",
                "Counts the parameters of the _call metamethod as a function's getarity does; null if there is none.",
                call -> describeCallMetamethod(call, FunctionInfo::arity));
    }

    private static int describeCallMetamethod(NativeCall call, BiFunction<Heap, Callable, Table> description) {
        Object function = call.plain(1) instanceof ScriptClass type
                ? type.metamethod(Metamethod.CALL)
                : Metamethod.CALL.of(call.get(1));
        return function != null && Values.plain(function) instanceof Callable callable
                ? call.returns(description.apply(call.heap(), callable))
                : 0;
    }

    /** What {@code getarity} gives. Of a native without a declaration string, only the required parameters count. */
    static Table arity(Heap heap, Callable function) {
        Declaration declaration = declaration(function, false);
        int count = declaration.parameters().size();
        int required = declaration.required();
        boolean varargs = declaration.rest() != null;
        if (function instanceof Closure closure) {
            required = count - closure.defaults().size();
        } else if (((NativeClosure) function).signature().declaration() == null) {
            count = required;
            varargs = function.parameterCount() <= 0;
        }
        Table arity = new Table(heap, 3);
        arity.put("num_params", (long) count);
        arity.put("num_required", (long) required);
        arity.put("varargs", varargs);
        return arity;
    }

    /** The docstring that scripts see. That of a {@linkplain Builtin#masked masked} function is for the editor alone. */
    public static Object documentation(Callable function) {
        return function instanceof NativeClosure builtin && isMasked(builtin.signature())
                ? Nil.NULL
                : orNull(function.documentation());
    }

    private static boolean isMasked(NativeSignature signature) {
        return signature.declaration() == null && signature.description() != null;
    }

    /** What {@code getfuncinfos} gives. */
    static Table infos(Heap heap, Callable function) {
        Declaration declaration = declaration(function, false);
        Map<String, Object> infos = attributes(function, declaration);
        infos.put("name", name(function));
        infos.put("freevars", (long) function.freeVariableCount());
        infos.put("return_type_mask", RawTypes.mask(declaration.result()));
        infos.put("varargs", declaration.rest() != null);
        infos.put("varargs_type_mask", restMask(declaration));
        List<Declaration.Parameter> parameters = declaration.parameters();
        if (function instanceof Closure closure) {
            infos.put("src", closure.prototype().header().source().name());
            infos.put("line", (long) closure.prototype().header().line());
            infos.put("defparams", array(heap, closure.defaults().stream()));
            infos.put(
                    "required_params",
                    parameters.size() + 1L - closure.defaults().size());
            infos.put(
                    "typecheck",
                    array(heap, NativeSignature.of(declaration).types().stream().map(RawTypes::mask)));
        } else {
            NativeSignature signature = ((NativeClosure) function).signature();
            infos.put("pure", signature.pure()); // A host may have marked it after declaring it.
            if (signature.declaration() == null) {
                parameters = parameters.subList(0, declaration.required());
                infos.put("varargs", signature.count() <= 0);
                infos.put("varargs_type_mask", signature.count() <= 0 ? RawTypes.mask(TypeMask.ANY) : 0L);
            }
            infos.put("src", Nil.NULL);
            infos.put("line", Nil.NULL);
            infos.put(
                    "defparams",
                    array(
                            heap,
                            parameters.stream()
                                    .skip(declaration.required())
                                    .map(parameter -> orNull(parameter.defaultValue()))));
            infos.put("required_params", declaration.required() + 1L);
            infos.put("paramscheck", (long) signature.count());
            infos.put("typecheck", array(heap, signature.types().stream().map(RawTypes::mask)));
        }
        infos.put(
                "parameters",
                array(heap, Stream.concat(Stream.of("this"), parameters.stream().map(Declaration.Parameter::name))));
        return toTable(heap, infos, INFOS_KEYS);
    }

    /** What {@code debug.get_function_info_table} gives. */
    public static Table infoTable(Heap heap, Callable function) {
        Declaration declaration = declaration(function, true);
        Map<String, Object> table = attributes(function, declaration);
        table.put("functionName", name(function));
        table.put("returnTypeMask", RawTypes.mask(declaration.result()));
        table.put("objectTypeMask", RawTypes.mask(declaration.receiver()));
        table.put("ellipsisArgTypeMask", restMask(declaration));
        table.put("requiredArgs", (long) declaration.required());
        table.put("argNames", array(heap, declaration.parameters().stream().map(Declaration.Parameter::name)));
        table.put(
                "argTypeMask",
                array(heap, declaration.parameters().stream().map(parameter -> RawTypes.mask(parameter.type()))));
        return toTable(heap, table, INFO_TABLE_KEYS);
    }

    private static Table toTable(Heap heap, Map<String, Object> slots, String order) {
        List<String> keys = List.of(order.split(" "));
        Table table = new Table(heap, keys.size());
        for (String key : keys) {
            Object value = slots.get(key);
            if (value != null) {
                table.put(key.intern(), value);
            }
        }
        return table;
    }

    /** What {@code debug.get_function_decl_string} gives. */
    public static Object declarationString(Callable function) {
        String written =
                function instanceof NativeClosure closure ? closure.signature().declarationText() : null;
        if (written != null) {
            return written;
        }
        return function.name().isEmpty()
                ? Nil.NULL
                : declaration(function, false).toString();
    }

    private static Map<String, Object> attributes(Callable function, Declaration declaration) {
        Map<String, Object> table = new HashMap<>();
        table.put("native", function instanceof NativeClosure);
        table.put("pure", declaration.pure());
        table.put("nodiscard", declaration.nodiscard());
        table.put("fastcall", declaration.fastcall());
        table.put("doc", documentation(function));
        return table;
    }

    /**
     * The function's declaration, or the one that Quirrel makes up for it.
     *
     * @param forInfoTable that one omits the last required parameter of a native if its mask does not cover it
     */
    private static Declaration declaration(Callable function, boolean forInfoTable) {
        if (function instanceof Closure closure) {
            return declarationOf(closure);
        }
        NativeSignature signature = ((NativeClosure) function).signature();
        Declaration declared = signature.declaration();
        if (declared != null) {
            return declared;
        }
        List<TypeMask> types = signature.types();
        int required = Math.max(0, Math.abs(signature.count()) - 1);
        int shown = signature.count() < 0 ? Math.max(required, types.size() - 1) : required;
        List<Declaration.Parameter> parameters = new ArrayList<>();
        for (int index = 1; index <= (forInfoTable ? Math.max(required, types.size()) - 1 : shown); index++) {
            parameters.add(new Declaration.Parameter(
                    "arg" + index, index < types.size() ? types.get(index) : TypeMask.ANY, null));
        }
        TypeMask receiver = types.isEmpty() ? UNCHECKED_RECEIVER : types.get(0);
        TypeMask rest = signature.count() < 0 ? TypeMask.ANY : null;
        boolean nodiscard =
                signature.description() != null && signature.description().nodiscard();
        return new Declaration(
                signature.name(),
                receiver,
                parameters,
                required,
                rest,
                TypeMask.ANY,
                signature.pure(),
                nodiscard,
                false);
    }

    /** Quirrel counts {@code vargv} among the required parameters here. */
    private static Declaration declarationOf(Closure closure) {
        FunctionHeader header = closure.prototype().header();
        return new Declaration(
                header.name(),
                header.name().equals("__main__") ? TypeMask.of(Type.NULL) : UNCHECKED_RECEIVER,
                header.parameters().stream()
                        .map(parameter -> new Declaration.Parameter(parameter.name(), parameter.type(), null))
                        .toList(),
                header.parameterRegisters() - 1 - closure.defaults().size(),
                header.rest(),
                header.result(),
                closure.isPure(),
                header.has(FunctionHeader.Trait.NODISCARD),
                false);
    }

    private static Object name(Callable function) {
        return function.name().isEmpty() ? Nil.NULL : function.name();
    }

    private static long restMask(Declaration declaration) {
        TypeMask rest = declaration.rest();
        return rest == null ? 0 : RawTypes.mask(rest);
    }

    private static Object orNull(@Nullable String text) {
        return text == null ? Nil.NULL : text;
    }

    private static Array array(Heap heap, Stream<?> values) {
        Array array = new Array(heap);
        values.forEachOrdered(array::add);
        return array;
    }
}
