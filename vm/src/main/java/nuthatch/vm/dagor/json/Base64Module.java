package nuthatch.vm.dagor.json;

import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.streams.BlobClass;
import nuthatch.vm.syntax.ByteStrings;

/** The module {@code base64}. */
public final class Base64Module {
    static final Pattern FOREIGN = Pattern.compile("[^A-Za-z0-9+/]");

    private static final int GROUP_DIGITS = 4;
    private static final int GROUP_BYTES = 3;

    private static final List<Builtin> FUNCTIONS = List.of(
            Sqrat.function(
                    "encodeString(text: string): string",
                    "Writes a string in base 64, up to its first zero byte.",
                    call -> call.returns(encode(Base64.getEncoder(), Sqrat.cString(call, 2)))),
            Sqrat.function(
                    "encodeUrlString(text: string): string",
                    "As encodeString, with - and _ in place of + and /. The padding stays.",
                    call -> call.returns(encode(Base64.getUrlEncoder(), Sqrat.cString(call, 2)))),
            Sqrat.function(
                    "decodeString(encoded: string): string",
                    "Gives the string that base 64 stands for, up to its first zero byte. It never fails.",
                    call -> call.returns(ByteStrings.beforeNul(decode(Sqrat.cString(call, 2))))),
            Sqrat.function(
                    "decodeUrlString(encoded: string): string",
                    "As decodeString, and takes - and _ for + and /.",
                    call -> call.returns(ByteStrings.beforeNul(decode(fromUrlAlphabet(Sqrat.cString(call, 2)))))),
            Sqrat.function(
                    "encodeJson(value: any): string",
                    "Writes a value as JSON on one line, and that in base 64.",
                    call -> call.returns(
                            encode(Base64.getEncoder(), JsonWriter.write(call.fiber(), call.get(2), false)))),
            Sqrat.leftOut("encodeBlk(block: instance): string", "which has no binary BLK"),
            new Builtin(
                    "encodeBlob(b: instance): string", "Writes all of a blob in base 64.", Base64Module::encodeBlob),
            new Builtin(
                    "decodeBlob(s: string): instance",
                    "Gives a blob of the bytes that base 64 stands for.",
                    Base64Module::decodeBlob));

    private Base64Module() {}

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), FUNCTIONS);
    }

    private static int encodeBlob(NativeCall call) {
        String bytes = BlobClass.contentsOf(call.get(2));
        if (bytes == null) {
            throw new ScriptError("Invalid blob");
        }
        return call.returns(encode(Base64.getEncoder(), bytes));
    }

    /** The engine sizes the blob by the whole text but for its padding, so whatever it skips leaves zeros at the end. */
    private static int decodeBlob(NativeCall call) {
        String text = Sqrat.cString(call, 2);
        int length = text.length();
        while (length > 0 && text.charAt(length - 1) == '=') {
            length--;
        }
        String bytes = decode(text);
        int size = (int) ((long) length * GROUP_BYTES / GROUP_DIGITS);
        return call.returns(BlobClass.newBlob(call.fiber(), bytes + "\0".repeat(size - bytes.length())));
    }

    private static String encode(Base64.Encoder encoder, String bytes) {
        Operators.checkStringLength((long) bytes.length() * GROUP_DIGITS / GROUP_BYTES);
        return encoder.encodeToString(ByteStrings.toBytes(bytes));
    }

    /**
     * The engine stops at the first {@code =}, skips spaces and line feeds, and takes any other foreign byte for a zero.
     * It loses an incomplete last group if a space follows that.
     */
    private static String decode(String text) {
        int padding = text.indexOf('=');
        String spaced = (padding < 0 ? text : text.substring(0, padding)).replace('\n', ' ');
        String digits = FOREIGN.matcher(spaced.replace(" ", "")).replaceAll("A");
        int lost = spaced.endsWith(" ") ? digits.length() % GROUP_DIGITS : 0;
        return ByteStrings.fromBytes(decodeDigits(digits.substring(0, digits.length() - lost)));
    }

    static String fromUrlAlphabet(String text) {
        return text.replace('-', '+').replace('_', '/');
    }

    /** Decodes nothing but digits. A last one that is too little for a byte is ignored. */
    static byte[] decodeDigits(String digits) {
        int spare = digits.length() % GROUP_DIGITS == 1 ? 1 : 0;
        return Base64.getDecoder().decode(digits.substring(0, digits.length() - spare));
    }
}
