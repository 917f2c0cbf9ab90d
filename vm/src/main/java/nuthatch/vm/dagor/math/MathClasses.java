package nuthatch.vm.dagor.math;

import java.util.List;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.binding.SqratMembers;
import nuthatch.vm.dagor.math.PackedColor.Channel;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.Type;

/** Which members each {@link MathType} has. The gaps, such as that a {@code DPoint3} has no operators, are the engine's. */
final class MathClasses {
    private MathClasses() {}

    static void define(MathType type, SqratMembers members) {
        ValueMethods value = new ValueMethods(type);
        members.method(Constructors.of(type)).method(value.cloned());
        for (String field : type.fields) {
            members.field(field, type.component == MathType.Component.INT ? Type.INTEGER : Type.FLOAT);
        }
        if (type != MathType.E3DCOLOR) {
            members.method(value.text());
        }
        addOperations(type, members);
        members.method(value.isEqual()).method(value.setState()).method(value.getState());
    }

    private static void addOperations(MathType type, SqratMembers members) {
        VectorMethods vector = new VectorMethods(type);
        switch (type) {
            case POINT2 -> members.methods(vector.ofEveryPoint()).method(vector.normalize());
            case POINT3 ->
                members.methods(vector.ofEveryPoint())
                        .method(vector.normalize())
                        .method(vector.crossProduct());
            case POINT4 -> members.methods(vector.ofEveryPoint()).method(vector.crossProduct());
            case DPOINT3 -> members.methods(List.of(vector.lengthSquared(), vector.length(), vector.normalize()));
            case IPOINT2, IPOINT3, IPOINT4 -> members.methods(vector.sumsAndNegation());
            case COLOR3, COLOR4 ->
                members.methods(List.of(vector.add(), vector.subtract(), vector.productOfEach(), vector.set()));
            case TMATRIX -> members.methods(vector.sumsAndNegation()).methods(TransformMethods.ofMatrix());
            case QUAT -> members.method(vector.negate()).methods(TransformMethods.ofQuaternion());
            case E3DCOLOR -> {
                for (Channel channel : Channel.values()) {
                    members.property(getter(channel), setter(channel));
                }
            }
        }
    }

    private static Builtin getter(Channel channel) {
        return Sqrat.raw(
                "instance." + channel.key() + "(): int",
                0,
                "",
                channel.documentation,
                call -> call.returnsInteger(
                        colorOf(MathType.E3DCOLOR.binding.instance(call)).get(channel)));
    }

    private static Builtin setter(Channel channel) {
        return Sqrat.raw("instance." + channel.key() + "(value: int)", -2, "", channel.documentation, call -> {
            Instance self = MathType.E3DCOLOR.binding.instance(call);
            self.setHostData(colorOf(self).with(channel, CNumbers.toUnsigned(call, 2)));
            return 0;
        });
    }

    private static PackedColor colorOf(Instance instance) {
        return instance.hostData() instanceof PackedColor color ? color : new PackedColor(0);
    }
}
