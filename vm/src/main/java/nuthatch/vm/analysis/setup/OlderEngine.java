package nuthatch.vm.analysis.setup;

import java.util.List;
import java.util.stream.Stream;

/** The signs that a game has shipped with an older engine, and the code for a prelude that gives it the old ways back. */
final class OlderEngine {
    private static final String NUMERIC_VARARGS = """
            // The scripts are for an older Quirrel, in which `getfuncinfos().varargs` was a number.
            let { Function } = require("types")
            let describe = Function.getfuncinfos
            Function.getfuncinfos <- function() {
              let infos = describe.call(this)
              return infos.__update({ varargs = infos.varargs ? 1 : 0 })
            }""";

    private static final String WATCHED_WITH_OPTIONS = """
            // The scripts are for an older frp, in which a Watched took options after its value.
            let observableClass = require("frp").Watched
            let construct = observableClass["constructor"]
            observableClass["constructor"] <- function(value = null, _options = null) { construct.call(this, value) }""";

    /** What {@code getfuncinfos} gives. */
    final Usage functionInfo = new Usage();

    private boolean watchedHasOptions;

    void noteCall(String builtIn, int arguments) {
        watchedHasOptions |= builtIn.equals("Watched") && arguments > 1;
    }

    List<String> adapters() {
        Usage varargs = functionInfo.slots.get("varargs");
        boolean isNumeric = varargs != null && varargs.uses.contains(Use.AS_NUMBER);
        return Stream.of(isNumeric ? NUMERIC_VARARGS : "", watchedHasOptions ? WATCHED_WITH_OPTIONS : "")
                .filter(code -> !code.isEmpty())
                .toList();
    }
}
