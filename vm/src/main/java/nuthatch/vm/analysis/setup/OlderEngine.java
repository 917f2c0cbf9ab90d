package nuthatch.vm.analysis.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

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

    /**
     * Scripts for today's engine have stale lines too, so each sign needs a second one.
     *
     * @param lackingInFrp what scripts take from {@code frp} that it no longer has
     */
    List<String> adapters(Usage lackingInFrp) {
        List<String> adapters = new ArrayList<>();
        Set<Use> ofVarargs = functionInfo.slots.getOrDefault("varargs", new Usage()).uses;
        if (ofVarargs.contains(Use.AS_NUMBER) && !ofVarargs.contains(Use.AS_CONDITION)) {
            adapters.add(NUMERIC_VARARGS);
        }
        if (watchedHasOptions && lackingInFrp.slots.values().stream().anyMatch(Usage::isRequired)) {
            adapters.add(WATCHED_WITH_OPTIONS);
        }
        return adapters;
    }
}
