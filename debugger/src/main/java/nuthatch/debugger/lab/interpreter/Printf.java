package nuthatch.debugger.lab.interpreter;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.CppArithmetic;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.vm.stdlib.text.Format;
import nuthatch.vm.stdlib.text.TextException;
import nuthatch.vm.syntax.ByteStrings;

/** C's {@code printf}, as glibc has it. An argument that does not fit its conversion is a fault. */
public final class Printf {
    private static final Pattern CONVERSION = Pattern.compile(
            "%(?<flags>[-+ #0]*)(?<width>\\*|\\d*)(?:\\.(?<precision>\\*|\\d*))?(?<length>hh?|ll?|[zjt]|)(?<letter>.?)",
            Pattern.DOTALL);

    private final Iterator<Object> arguments;
    private final Matcher conversion;

    private Printf(String format, List<Object> arguments) {
        this.arguments = arguments.iterator();
        conversion = CONVERSION.matcher(format);
    }

    static String format(Address format, List<Object> arguments) {
        Printf printf = new Printf(HostMemory.string(format, "printf"), arguments);
        return printf.conversion.replaceAll(found -> Matcher.quoteReplacement(printf.convert()));
    }

    /** As {@code %g} prints it. */
    public static String general(double number) {
        return apply("%g", number);
    }

    private String convert() {
        String letter = conversion.group("letter");
        if (letter.equals("%")) {
            return letter;
        }
        String width = amount("width");
        String precision = precision();
        String layout = "%" + conversion.group("flags") + width + precision;
        return switch (letter) {
            case "d", "i", "u", "o", "x", "X", "c" -> apply(layout + letter, integer(letter.matches("[di]")));
            case "f", "e", "E", "g", "G" -> apply(layout + letter, next(Double.class, "a float or a double"));
            case "s" -> {
                // With a precision, the string need not end in a NUL.
                long most =
                        precision.isEmpty() ? Long.MAX_VALUE : (long) Double.parseDouble("0" + precision.substring(1));
                yield apply(layout + letter, HostMemory.string(next(Address.class, "a string"), most, "%s"));
            }
            case "p" -> {
                Address address = next(Address.class, "a pointer");
                yield apply(layout + "s", address.isNull() ? "(nil)" : "0x" + Long.toHexString(address.number()));
            }
            default -> throw fault("is not a conversion that the Lab has");
        };
    }

    private String precision() {
        String digits = conversion.group("precision") == null ? "-" : amount("precision");
        return digits.startsWith("-") ? "" : "." + digits;
    }

    private String amount(String part) {
        String written = conversion.group(part);
        return written.equals("*") ? Integer.toString(next(Long.class, "an int").intValue()) : written;
    }

    /** As on a real machine, the conversion and not the argument says how many bits are looked at. */
    private Object integer(boolean signed) {
        Basic type = switch (conversion.group("length")) {
            case "hh" -> signed ? Basic.SIGNED_CHAR : Basic.UNSIGNED_CHAR;
            case "h" -> signed ? Basic.SHORT : Basic.UNSIGNED_SHORT;
            case "" -> signed ? Basic.INT : Basic.UNSIGNED;
            default -> Basic.LONG;
        };
        return CppArithmetic.convert(next(Long.class, "an integer"), Basic.LONG, type);
    }

    private <T> T next(Class<T> form, String what) {
        if (!arguments.hasNext()) {
            throw fault("has no argument");
        }
        Object argument = arguments.next();
        if (!form.isInstance(argument)) {
            String given =
                    argument instanceof Long ? "an integer" : argument instanceof Double ? "a float" : "a pointer";
            throw fault("takes " + what + ", and its argument is " + given);
        }
        return form.cast(argument);
    }

    private HostFault fault(String complaint) {
        return new HostFault(
                HostFault.Kind.UNDEFINED, "`" + ByteStrings.toText(conversion.group()) + "` " + complaint + ".");
    }

    private static String apply(String specifier, Object value) {
        try {
            return Format.format(specifier, List.of(value));
        } catch (TextException refusal) {
            throw new HostFault(
                    HostFault.Kind.LIMIT, "The Lab cannot print `" + specifier + "`: " + refusal.getMessage() + ".");
        }
    }
}
