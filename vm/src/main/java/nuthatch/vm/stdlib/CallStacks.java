package nuthatch.vm.stdlib;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Type;

/** A fiber's calls and their variables, as Quirrel shows them to scripts and in error reports. */
public final class CallStacks {
    /** A longer dump keeps half of these at each end. */
    private static final int MOST_FRAMES = 1_000;

    private static final int FRAMES_WITH_LOCALS = 10;
    private static final int SHOWN_ELEMENTS = 4;
    private static final int SHOWN_SLOTS = 3;

    private CallStacks() {}

    /** The CALLSTACK and LOCALS sections, as a byte string. It calls the {@code _tostring} of instances. */
    public static String dump(Fiber fiber) {
        StringBuilder dump = new StringBuilder("\nCALLSTACK\n");
        int first = firstLevel(fiber);
        int omitted = Math.max(0, fiber.depth() - first - MOST_FRAMES);
        for (int level = first; level < fiber.depth(); level++) {
            if (omitted > 0 && level == first + MOST_FRAMES / 2) {
                dump.append("... ").append(omitted).append(omitted == 1 ? " more call\n" : " more calls\n");
                level += omitted;
            }
            FrameView frame = fiber.frame(level);
            dump.append("*FUNCTION [").append(frame.functionName()).append("()] ");
            dump.append(frame.sourceName())
                    .append(':')
                    .append(frame.reportedLine())
                    .append('\n');
        }
        dump.append("\nLOCALS\n");
        for (int level = 0; level < FRAMES_WITH_LOCALS; level++) {
            // They are read anew for each, since a `_tostring` may change the next.
            for (int index = 0; index < variables(fiber, level).size(); index++) {
                FrameView.Variable variable = variables(fiber, level).get(index);
                dump.append('[').append(variable.name()).append("] ");
                dump.append(describe(fiber, Values.plain(variable.value()))).append('\n');
            }
        }
        return dump.toString();
    }

    /** Whether a dump would list any call. */
    static boolean hasFrames(Fiber fiber) {
        return fiber.depth() > firstLevel(fiber);
    }

    /** What {@code getstackinfos} gives. */
    public static Object infos(Fiber fiber, long level) {
        if (level < 0 || level >= fiber.depth()) {
            return Nil.NULL;
        }
        FrameView frame = fiber.frame((int) level);
        Table infos = new Table(fiber.vm().heap());
        infos.put("func", frame.functionName());
        infos.put("src", frame.sourceName());
        infos.put("line", (long) frame.reportedLine());
        infos.put("locals", locals(fiber, level, true));
        return infos;
    }

    /** A call's variables by name. The internal ones are {@code this}, {@code vargv} and the compiler's own. */
    public static Table locals(Fiber fiber, long level, boolean withInternal) {
        Table locals = new Table(fiber.vm().heap());
        for (FrameView.Variable variable : variables(fiber, level)) {
            String name = variable.name();
            if (withInternal || !(name.startsWith("@") || name.equals("this") || name.equals("vargv"))) {
                locals.put(name, variable.value());
            }
        }
        return locals;
    }

    private static List<FrameView.Variable> variables(Fiber fiber, long level) {
        return level < 0 || level >= fiber.depth()
                ? List.of()
                : fiber.frame((int) level).reportedVariables();
    }

    /** The native that asks for a dump is not part of it. */
    private static int firstLevel(Fiber fiber) {
        return fiber.frame(0).function() instanceof NativeClosure ? 1 : 0;
    }

    private static String describe(Fiber fiber, Object value) {
        Type type = Values.typeOf(value);
        return switch (type) {
            case INTEGER, BOOL, STRING -> brief(fiber, value);
            case FLOAT -> ValueText.general((Float) value, 14);
            case TABLE -> describeTable(fiber, (Table) value);
            case ARRAY -> describeArray(fiber, (Array) value);
            case CLOSURE, INSTANCE -> type + "=" + brief(fiber, value);
            case NATIVE_CLOSURE -> "NATIVECLOSURE=" + brief(fiber, value);
            default -> type.name();
        };
    }

    private static String describeTable(Fiber fiber, Table table) {
        List<String> slots = new ArrayList<>();
        for (int position = table.next(0);
                position >= 0 && slots.size() < SHOWN_SLOTS;
                position = table.next(position + 1)) {
            Object key = table.keyAt(position);
            Object value = table.valueAt(position);
            slots.add((key instanceof String name ? ByteStrings.beforeNul(name) : brief(fiber, key)) + "="
                    + brief(fiber, value));
        }
        return enclose("TABLE={", slots, "}", table.size());
    }

    private static String describeArray(Fiber fiber, Array array) {
        List<String> elements = new ArrayList<>();
        for (int index = 0; index < Math.min(array.size(), SHOWN_ELEMENTS); index++) {
            elements.add(brief(fiber, array.get(index)));
        }
        return enclose("ARRAY=[", elements, "]", array.size());
    }

    private static String enclose(String opening, List<String> shown, String closing, int size) {
        return opening
                + String.join(", ", shown)
                + (size > shown.size() ? ", ..." + closing + " (" + size + ")" : closing);
    }

    private static String brief(Fiber fiber, Object value) {
        Object plain = Values.plain(value);
        if (plain instanceof String text) {
            return '"' + ByteStrings.beforeNul(text) + '"';
        } else if (plain instanceof Callable function) {
            return "FN:" + (function.name().isEmpty() ? "null" : function.name());
        } else if (plain instanceof Dictionary || plain instanceof Array) {
            return Values.typeOf(plain).name();
        }
        return ByteStrings.beforeNul(Objects.requireNonNullElse(Operators.tryToString(fiber, value), ""));
    }
}
