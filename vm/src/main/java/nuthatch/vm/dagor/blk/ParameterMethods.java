package nuthatch.vm.dagor.blk;

import static nuthatch.vm.dagor.blk.DataBlockModule.CLASS;
import static nuthatch.vm.dagor.blk.DataBlockModule.argument;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import org.jspecify.annotations.Nullable;

/** The methods of {@code DataBlock} that read and write parameters. */
final class ParameterMethods {
    /**
     * A family of methods such as {@code getStr}, {@code setStr} and {@code addStr}.
     *
     * @param declared the type of its values in a declaration
     * @param noun the same in a sentence
     */
    private record Typed(String suffix, ValueType type, String declared, String noun) {
        Typed(String suffix, ValueType type, String noun) {
            this(suffix, type, "instance", noun);
        }
    }

    private static final List<Typed> TYPED = List.of(
            new Typed("Str", ValueType.STRING, "string", "a string"),
            new Typed("Bool", ValueType.BOOL, "bool", "a bool"),
            new Typed("Real", ValueType.REAL, "float", "a float"),
            new Typed("Int", ValueType.INT, "int", "an integer"),
            new Typed("Int64", ValueType.INT64, "int", "a 64-bit integer"),
            new Typed("Point2", ValueType.POINT2, "a Point2"),
            new Typed("Point3", ValueType.POINT3, "a Point3"),
            new Typed("Point4", ValueType.POINT4, "a Point4"),
            new Typed("IPoint3", ValueType.IPOINT3, "an IPoint3"),
            new Typed("IPoint4", ValueType.IPOINT4, "an IPoint4"),
            new Typed("Tm", ValueType.MATRIX, "a TMatrix"),
            new Typed("E3dcolor", ValueType.COLOR, "an E3DCOLOR"));

    private ParameterMethods() {}

    static List<Builtin> all() {
        List<Builtin> methods = new ArrayList<>(untyped());
        for (Typed typed : TYPED) {
            methods.add(typed.type.isInteger() ? integerGetter(typed) : getter(typed));
            methods.add(setter(typed));
            if (typed.type != ValueType.INT64) {
                methods.add(adder(typed));
            }
        }
        return methods;
    }

    private static Builtin getter(Typed typed) {
        return Sqrat.function(
                "instance.get" + typed.suffix + "(name: string, defval: " + typed.declared + "): " + typed.declared,
                "The first parameter of this name if it is " + typed.noun + ", or else the default.",
                call -> {
                    Parameter parameter = named(call);
                    BlkValue value = ScriptValues.argument(call, 3, typed.type);
                    if (parameter != null && parameter.valueType() == typed.type) {
                        value = parameter.value();
                    }
                    return call.returns(ScriptValues.typed(call.fiber(), value));
                });
    }

    private static Builtin integerGetter(Typed typed) {
        return new Builtin(
                "instance.get" + typed.suffix + "(name: string, [defval: int]): int",
                "The first parameter of this name if it is an integer of either width, or else the default, or 0.",
                call -> {
                    Parameter parameter = named(call);
                    return parameter != null && parameter.valueType().isInteger()
                            ? call.returns(ScriptValues.typed(call.fiber(), parameter.value()))
                            : call.returnsInteger(call.top() > 2 ? call.integer(3) : 0);
                });
    }

    private static Builtin setter(Typed typed) {
        return Sqrat.function(
                "instance.set" + typed.suffix + "(name: string, value: " + typed.declared + "): int",
                "Sets the first parameter of this name to " + typed.noun + ", and gives its index. If it has another"
                        + " type it is removed, and if there is then none, one is appended.",
                call -> {
                    BlkBlock block = argument(call, 1);
                    BlkValue value = ScriptValues.argument(call, 3, typed.type);
                    Parameter old = named(call);
                    if (old != null && old.valueType() != value.type()) {
                        block.parameters.remove(old);
                    }
                    return call.returnsInteger(block.parameters.positionOf(block.set(Sqrat.cString(call, 2), value)));
                });
    }

    private static Builtin adder(Typed typed) {
        return Sqrat.function(
                "instance.add" + typed.suffix + "(name: string, value: " + typed.declared + "): int",
                "Appends " + typed.noun + " as a parameter, even if the name is taken, and gives its index.",
                call -> {
                    BlkBlock block = CLASS.self(call);
                    block.add(Sqrat.cString(call, 2), ScriptValues.argument(call, 3, typed.type));
                    return call.returnsInteger(block.parameters.size() - 1);
                });
    }

    private static List<Builtin> untyped() {
        return List.of(
                Sqrat.function(
                        "instance.paramCount(): int",
                        "How many parameters it has.",
                        call -> call.returnsInteger(CLASS.self(call).parameters.size())),
                Sqrat.function(
                        "instance.paramExists(name: string): bool",
                        "Whether it has a parameter of this name.",
                        call -> call.returns(named(call) != null)),
                Sqrat.function(
                        "instance.findParam(name: string): int",
                        "The index of the first parameter of this name, or -1.",
                        call -> call.returnsInteger(argument(call, 1).parameters.positionOf(named(call)))),
                Sqrat.function(
                        "instance.getParamName(index: int): string|null",
                        "The name of the parameter at an index, or null if there is none.",
                        call -> returnPart(call, CLASS.self(call), Parameter::nameOrNull)),
                new Builtin(
                        "instance.getParamTypeAnnotation(idx: int): string|null",
                        "The type of the parameter at an index as BLK text spells it, such as `t` or `p3`, or null.",
                        call -> returnPart(call, argument(call, 1), parameter -> parameter.valueType().annotation)),
                new Builtin(
                        "instance.getParamValue(idx: int): any",
                        "The value of the parameter at an index, or null if there is none. A color is a Color4.",
                        call -> returnPart(
                                call,
                                argument(call, 1),
                                parameter -> ScriptValues.untyped(call.fiber(), parameter.value()))),
                Sqrat.function(
                        "instance.removeParam(name: string): bool",
                        "Removes all parameters of this name, and says whether there was any.",
                        call -> call.returns(CLASS.self(call).parameters.removeAll(Sqrat.cString(call, 2)))),
                Sqrat.function(
                        "instance.removeParamById(index: int): bool",
                        "Removes the parameter at an index, and says whether there was one.",
                        call -> {
                            BlkEntries<Parameter> parameters = CLASS.self(call).parameters;
                            return call.returns(parameters.remove(parameters.at((int) call.integer(2))));
                        }),
                Sqrat.function(
                        "instance.setParamFrom(name: string, source: instance, index: int): null",
                        "Sets or adds a parameter, with the value that another DataBlock has at an index. One that has"
                                + " another type stays as it is.",
                        ParameterMethods::setFromOther),
                Sqrat.function(
                        "instance.setParamsFrom(source: instance): null",
                        "Replaces all parameters by those of another DataBlock. The sub-blocks stay.",
                        call -> {
                            argument(call, 1).setParameters(argument(call, 2));
                            return 0;
                        }));
    }

    private static int setFromOther(NativeCall call) {
        BlkBlock block = argument(call, 1);
        Parameter source = argument(call, 3).parameters.at((int) call.integer(4));
        if (source == null) {
            throw new ScriptError("the source has no parameter at index " + call.integer(4));
        }
        block.set(Sqrat.cString(call, 2), source.value());
        return 0;
    }

    /** The first parameter of {@code this} that has the name in the first argument. */
    private static @Nullable Parameter named(NativeCall call) {
        return argument(call, 1).parameters.first(Sqrat.cString(call, 2));
    }

    /** Returns something of the parameter whose index is the first argument, or null. */
    private static int returnPart(NativeCall call, BlkBlock block, Function<Parameter, @Nullable Object> part) {
        Parameter parameter = block.parameters.at((int) call.integer(2));
        Object result = parameter == null ? null : part.apply(parameter);
        return call.returns(result == null ? Nil.NULL : result);
    }
}
