package nuthatch.debugger.lab.recording;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.NativeReturned;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot.HostValue;
import nuthatch.debugger.lab.event.ValueSnapshot.ObjectRef;
import nuthatch.debugger.lab.event.ValueSnapshot.Scalar;
import nuthatch.debugger.lab.event.ValueSnapshot.WellKnown;
import nuthatch.debugger.lab.tracking.Wording;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Names a call's operands, and tells whether it has failed, by the function's declaration in the catalogue. */
final class CallDecoder {
    private static final String RETURN = "return";
    private static final String ADDRESS = "the address ";

    /** Quirrel's header has inline functions of these names, which call ones that the linker can see. */
    private static final Set<String> INLINE = Set.of("sq_addref", "sq_release", "sq_pushobject");

    private final String name;
    private final RecordedSite site;
    private final List<@Nullable ValueSnapshot> inputs;
    private final @Nullable ApiFunction function;
    private final List<String> parameters;
    private final ApiCall call;
    private final boolean isAfterClose;

    CallDecoder(FieldReader fields, RecordedStacks stacks) throws IOException {
        String recorded = fields.name();
        RecordedSite innermost = fields.site();
        RecordedSite caller = innermost.caller();
        boolean isInline = caller != null && INLINE.contains(innermost.function());
        name = isInline ? innermost.function() : recorded;
        site = caller != null && isInline ? caller : innermost;
        isAfterClose = fields.flag();
        inputs = operands(fields);
        function = Catalogue.standard().function(name);
        if (function != null && function.parameters().size() != inputs.size()) {
            throw new DamagedRecord("`" + name + "` has " + inputs.size() + " arguments");
        }
        parameters = new ArrayList<>();
        Map<String, ValueSnapshot> arguments = new HashMap<>();
        Map<String, FrameSnapshot> otherFrames = new HashMap<>();
        for (int index = 0; index < inputs.size(); index++) {
            String parameter = function == null
                    ? "argument" + (index + 1)
                    : function.parameters().get(index).name();
            parameters.add(parameter);
            ValueSnapshot input = inputs.get(index);
            boolean isNumber = input != null && input.type() == Type.INTEGER;
            if (function != null
                    && function.parameters().get(index).declarator().typeName().equals("SQInteger")
                    && !function.parameters().get(index).isOut()
                    && !isNumber) {
                throw new DamagedRecord("an index or a count is no number");
            } else if (input != null) {
                arguments.put(parameter, shown(input, index));
            }
            FrameSnapshot other = index > 0 && isVm(index) ? stacks.current(input) : null;
            if (other != null) {
                otherFrames.put(parameter, other);
            }
        }
        call = new ApiCall(name, site.callOf(name, parameters), arguments, frame(stacks), otherFrames);
    }

    private static List<@Nullable ValueSnapshot> operands(FieldReader fields) {
        List<@Nullable ValueSnapshot> operands = new ArrayList<>();
        for (int left = fields.upTo(Byte.MAX_VALUE); left > 0; left--) {
            operands.add(fields.optionalValue());
        }
        return operands;
    }

    private boolean isVm(int index) {
        return function == null
                ? index == 0
                : function.parameters()
                        .get(index)
                        .type()
                        .equals(Catalogue.standard().vmType());
    }

    private @Nullable FrameSnapshot frame(RecordedStacks stacks) {
        return !inputs.isEmpty() && isVm(0) ? stacks.current(inputs.get(0)) : null;
    }

    ApiCall call() {
        return call;
    }

    RecordedSite site() {
        return site;
    }

    /** Whether the catalogue has the function. */
    static boolean isDescribed(ApiCall call) {
        return Catalogue.standard().function(call.function()) != null;
    }

    /** Whether its VM has been closed. */
    boolean isAfterClose() {
        return isAfterClose;
    }

    boolean closes() {
        return name.equals("sq_close");
    }

    /** The call with the values of its arguments. The VM is left out, and what the call will write has its name. */
    String text() {
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (int index = 0; index < inputs.size(); index++) {
            ValueSnapshot argument = call.arguments().get(parameters.get(index));
            boolean isTheVm = index == 0 && argument instanceof ObjectRef vm && vm.role() == WellKnown.MAIN_THREAD;
            text.add(argument == null ? "&" + parameters.get(index) : isTheVm ? "v" : asCode(argument));
        }
        return text.toString();
    }

    private static String asCode(ValueSnapshot argument) {
        return argument instanceof HostValue host
                ? host.text().replace("`", "").replace(ADDRESS, "")
                : Wording.of(argument);
    }

    /** There are no outputs if an exception has left the call. */
    CallReturned readReturn(FieldReader fields, RecordedStacks stacks) {
        List<@Nullable ValueSnapshot> outputs = operands(fields);
        Map<String, ValueSnapshot> results = new HashMap<>();
        for (int index = 0; index < outputs.size(); index++) {
            ValueSnapshot output = outputs.get(index);
            if (output != null) {
                results.put(index < parameters.size() ? parameters.get(index) : RETURN, shown(output, index));
            }
        }
        ValueSnapshot result = outputs.size() > inputs.size() ? outputs.get(inputs.size()) : null;
        long status = result instanceof Scalar scalar && scalar.value() instanceof Long number ? number : 0;
        boolean negative = status < 0 && (function == null || function.returnsStatus());
        boolean failed = function != null && result != null && hasFailed(function, result, status);
        FrameSnapshot frame = closes() ? null : frame(stacks);
        String error = failed && frame != null && frame.lastError() instanceof Scalar thrown
                ? ValueFormatter.printed(thrown.value())
                : "";
        return new CallReturned(call, Map.copyOf(results), frame, failed, negative, error);
    }

    private static boolean hasFailed(ApiFunction function, ValueSnapshot result, long status) {
        if (function.returnsStatus()) {
            return status < 0
                    && status != NativeReturned.SUSPENDS
                    && status != NativeReturned.TAIL_CALLS
                    && function.facts().kind() != CFunction.Kind.THROW;
        }
        // Such a function gives null or -1 for no answer or, if the answer goes through a parameter, false.
        return function.method().getReturnType() == Optional.class
                && (result.type() == Type.NULL || status < 0 || (function.outCount() > 0 && status == 0));
    }

    /** The operand at a position as its C type has it. The result comes after the parameters. */
    private ValueSnapshot shown(ValueSnapshot value, int index) {
        if (value instanceof ValueSnapshot.Pointer pointer) {
            return new HostValue("", pointer.target() == null ? "null" : ADDRESS + pointer.target());
        }
        return function != null && value instanceof Scalar scalar && scalar.value() instanceof Long number
                ? meaningOf(number, function, index).orElse(value)
                : value;
    }

    /** What a number stands for, if it is a truth value or a constant. */
    private Optional<ValueSnapshot> meaningOf(long number, ApiFunction function, int index) {
        boolean isResult = index >= inputs.size();
        String type = isResult
                ? function.facts().c().substring(0, function.facts().c().indexOf(' '))
                : function.parameters().get(index).declarator().typeName();
        if (type.equals("SQBool") || type.equals("bool")) {
            return Optional.of(new Scalar(Type.BOOL, number != 0));
        }
        Class<?> meaning = type.equals("SQObjectType")
                ? Type.class
                : isResult ? function.method().getReturnType() : void.class;
        return meaning.isEnum()
                ? Constants.meaning(meaning, number)
                        .map(constant -> new HostValue(
                                "", Constants.of((Enum<?>) constant).name()))
                : Optional.empty();
    }
}
