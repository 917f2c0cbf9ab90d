package nuthatch.vm.dagor.math;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.TypeMask;

/** The arithmetic that is the same for any count and kind of components. */
record VectorMethods(MathType type) {
    /** What the points of floats have in common. */
    List<Builtin> ofEveryPoint() {
        return List.of(lengthSquared(), length(), add(), subtract(), negate(), dotProduct());
    }

    List<Builtin> sumsAndNegation() {
        return List.of(add(), subtract(), negate());
    }

    Builtin add() {
        return new Builtin(
                "instance._add(other: instance): instance",
                "a + b adds another " + type.scriptName() + ", component by component.",
                call -> combine(call, Double::sum));
    }

    Builtin subtract() {
        return new Builtin(
                "instance._sub(other: instance): instance",
                "a - b subtracts another " + type.scriptName() + ", component by component.",
                call -> combine(call, (left, right) -> left - right));
    }

    Builtin negate() {
        return new Builtin(
                "instance._unm(): instance",
                "-a is a new " + type.scriptName() + " with each component negated.",
                call -> {
                    double[] components = type.argument(call, 1);
                    for (int index = 0; index < components.length; index++) {
                        components[index] = -components[index];
                    }
                    return type.returns(call, components);
                });
    }

    private Builtin dotProduct() {
        return multiply(
                "With another " + type.scriptName() + " it is the dot product, a float.",
                call -> call.returnsFloat((float) dot(type.argument(call, 1), type.argument(call, 2))));
    }

    Builtin productOfEach() {
        return multiply(
                "Another " + type.scriptName() + " multiplies channel by channel.",
                call -> combine(call, (left, right) -> left * right));
    }

    private Builtin multiply(String documentation, NativeFunction byOwnClass) {
        return new Builtin(
                "instance._mul(other: instance|number): instance",
                "a * b scales by a number. " + documentation,
                call -> type.binding.isClassOf(call.plain(2)) ? byOwnClass.call(call) : scale(call));
    }

    /** Multiplies by a number. {@code _mul} comes to this when its argument is of no class that it knows. */
    int scale(NativeCall call) {
        double[] components = type.argument(call, 1);
        if (!TypeMask.NUMBER.allows(call.type(2))) {
            throw new ScriptError("Invalid multiplier type");
        }
        return type.returns(call, scaled(components, call.number(2)));
    }

    Builtin crossProduct() {
        return new Builtin(
                "instance._modulo(other: instance): instance",
                "a % b is the cross product with another " + type.scriptName() + ", taken over x, y and z.",
                call -> {
                    Vector3 product =
                            Vector3.at(type.argument(call, 1), 0).cross(Vector3.at(type.argument(call, 2), 0));
                    return type.returns(call, Arrays.copyOf(product.toArray(), type.size));
                });
    }

    Builtin lengthSquared() {
        return Sqrat.function("instance.lengthSq(): float", "The square of the length.", call -> {
            double[] components = type.read(type.binding.instance(call));
            return call.returnsFloat((float) dot(components, components));
        });
    }

    Builtin length() {
        return Sqrat.function(
                "instance.length(): float",
                "The distance from the origin.",
                call -> call.returnsFloat((float) lengthOf(type.read(type.binding.instance(call)))));
    }

    Builtin normalize() {
        return Sqrat.function(
                "instance.normalize(): null",
                "Scales this very point to length 1. One of no length stays zero.",
                call -> {
                    Instance self = type.binding.instance(call);
                    double[] components = type.read(self);
                    double factor = type.component.narrow(Scalars.divideOrZero(1, lengthOf(components)));
                    type.write(self, scaled(components, factor));
                    return 0;
                });
    }

    Builtin set() {
        String parameters =
                type.fields.stream().map(field -> field + ": number").collect(Collectors.joining(", "));
        return new Builtin(
                "instance.set(" + parameters + "): any", "Sets all the channels. Gives its last argument.", call -> {
                    double[] components = new double[type.size];
                    Arrays.setAll(components, index -> call.number(index + 2));
                    type.write(type.instance(call, 1), components);
                    return call.returns(call.get(-1));
                });
    }

    private int combine(NativeCall call, DoubleBinaryOperator operator) {
        double[] left = type.argument(call, 1);
        double[] right = type.argument(call, 2);
        for (int index = 0; index < left.length; index++) {
            left[index] = operator.applyAsDouble(left[index], right[index]);
        }
        return type.returns(call, left);
    }

    private static double[] scaled(double[] components, double factor) {
        for (int index = 0; index < components.length; index++) {
            components[index] *= factor;
        }
        return components;
    }

    private double lengthOf(double[] components) {
        return type.component.narrow(Math.sqrt(dot(components, components)));
    }

    /** Every step is rounded, as the engine's are. */
    private double dot(double[] left, double[] right) {
        double sum = type.component.narrow(left[0] * right[0]);
        for (int index = 1; index < left.length; index++) {
            sum = type.component.narrow(sum + type.component.narrow(left[index] * right[index]));
        }
        return sum;
    }
}
