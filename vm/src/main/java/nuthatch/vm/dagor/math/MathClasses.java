package nuthatch.vm.dagor.math;

import nuthatch.vm.dagor.binding.SqratMembers;
import nuthatch.vm.syntax.Type;

/** Which members each {@link MathType} has. */
final class MathClasses {
    private MathClasses() {}

    static void define(MathType type, SqratMembers members) {
        for (String field : type.fields) {
            members.field(field, type.component == MathType.Component.INT ? Type.INTEGER : Type.FLOAT);
        }
    }
}
