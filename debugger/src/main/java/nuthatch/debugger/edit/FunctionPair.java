package nuthatch.debugger.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.runtime.Prototype;

/**
 * A function that has been loaded, and its form in the new text.
 *
 * @param defaults how many default values a closure of the new form has
 */
record FunctionPair(Prototype old, Prototype fresh, Kind kind, Alignment alignment, int defaults) {
    /** For a constant function, whose closure the compiler has made. */
    static final int ANY_DEFAULTS = -1;

    enum Kind {
        /** Only its lines, or the names of its variables, differ. */
        SAME,
        /** It does the same, but shares other variables with the functions inside it. Its calls can go on. */
        EQUIVALENT,
        CHANGED,
        /** Its arguments must be passed in another way. */
        REDECLARED
    }

    static FunctionPair of(Prototype old, Prototype fresh, Alignment alignment, int defaults) {
        Kind kind;
        if (!callingConvention(old.header()).equals(callingConvention(fresh.header()))) {
            kind = Kind.REDECLARED;
        } else if (!alignment.isComplete()) {
            kind = Kind.CHANGED;
        } else {
            kind = sharing(old.code()).equals(sharing(fresh.code())) ? Kind.SAME : Kind.EQUIVALENT;
        }
        return new FunctionPair(old, fresh, kind, alignment, defaults);
    }

    private static List<Object> callingConvention(FunctionHeader header) {
        return List.of(
                header.parameters().stream().map(FunctionHeader.Parameter::type).toList(),
                Optional.ofNullable(header.rest()),
                header.has(FunctionHeader.Trait.GENERATOR),
                header.has(FunctionHeader.Trait.ASYNC));
    }

    /** All that an alignment passes over. */
    private static List<Object> sharing(FunctionCode code) {
        List<Object> sharing =
                new ArrayList<>(code.captures().stream().map(Capture::name).toList());
        for (int position = 0; position < code.instructions().size(); position++) {
            if (code.instruction(position) instanceof Creation.NewClosure closure) {
                closure.captures()
                        .forEach(
                                capture -> sharing.add(List.of(closure.prototype(), capture.local(), capture.index())));
                sharing.add(closure.prototype());
            } else if (code.instruction(position) instanceof Load.CloseCells close) {
                sharing.add(List.of(position, close));
            }
        }
        return sharing;
    }

    boolean isChanged() {
        return kind == Kind.CHANGED || kind == Kind.REDECLARED;
    }
}
