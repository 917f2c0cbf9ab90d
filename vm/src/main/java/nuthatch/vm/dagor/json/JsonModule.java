package nuthatch.vm.dagor.json;

import java.util.List;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code json}. */
public final class JsonModule {
    static final String NO_ZSTD = "which has no zstd";

    private static final List<Builtin> FUNCTIONS = List.of(
            new Builtin(
                    "parse_json(string: string): any",
                    "Gives the value that a JSON text describes, or throws an error with the line and column. Comments"
                            + " and trailing commas are allowed.",
                    call -> call.returns(parse(call.vm(), call.string(2)))),
            new Builtin(
                    "object_to_json_string(object: any, [pretty: bool]): string",
                    "Writes a value as JSON with sorted keys, on one line unless it is to be pretty. What JSON has no"
                            + " form for becomes a string such as \"<closure>\".",
                    call -> call.returns(
                            JsonWriter.write(call.fiber(), call.get(2), call.top() > 2 && call.isTrue(3)))),
            Sqrat.leftOut("parse_json_from_zstd_stream(blob: instance): any", NO_ZSTD),
            Sqrat.leftOut("object_to_zstd_json(object: any): instance", NO_ZSTD));

    private JsonModule() {}

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), FUNCTIONS);
    }

    static Object parse(Vm vm, String text) {
        try {
            return read(vm, text);
        } catch (MalformedJson malformed) {
            throw new ScriptError("Failed to parse json: " + malformed.describe(text));
        }
    }

    private static Object read(Vm vm, String text) throws MalformedJson {
        try {
            return JsonReader.read(vm, text, JsonDialect.DAGOR);
        } catch (MalformedJson refused) {
            return JsonReader.read(vm, JsonSyntax.respell(text, vm.ticker()), JsonDialect.DAGOR);
        }
    }
}
