package nuthatch.vm.analysis.setup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.syntax.Type;

/** Scripts that stand in for what only the game has, inferred from how a project's scripts use it. */
public final class Stubs {
    /** Only its folder tells that a stub is a script. */
    public static final String FOLDER = "stubs";

    /** The name of the prelude, among the stubs. */
    static final String PRELUDE = "globals.stub";

    private static final Pattern FILE_NAME = Pattern.compile("\\w([\\w.-]{0,100}\\w)?");
    private static final Pattern NOT_A_STUB =
            Pattern.compile("(?i).*\\.(nut|stub)|(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private static final String ORIGIN = "Inferred from how the scripts use it: edit it as you like.";

    private final UsageSearch search;

    /** The constants of all modules differ from one another, since scripts compare them and make them keys. */
    private int constants;

    /** Walks some scripts, and all that they import. Call it on a thread with a Java stack like a VM's. */
    public Stubs(Collection<Path> files, ScriptProvider scripts, Library library) {
        search = new UsageSearch(files, scripts, library);
    }

    /** Whether a module's name is that of a native one, and makes a plain file's name on every system. */
    public static boolean canStandIn(String module) {
        return FILE_NAME.matcher(module).matches()
                && !NOT_A_STUB.matcher(module).matches();
    }

    /** The base path that holds a project's stubs, if it has one. */
    public static Optional<Path> folderIn(List<Path> basePaths) {
        return basePaths.stream().filter(base -> base.endsWith(FOLDER)).findFirst();
    }

    /** The stub for a missing module that one {@linkplain #canStandIn can stand in} for. */
    public String textFor(String module) {
        StubText text = new StubText(() -> ++constants);
        MergedUsage usage = evidence(search.missing.getOrDefault(module, new Usage()));
        String exports = text.module(module, usage);
        return text.script(
                "Stands in for the game's module " + StubText.quoted(module) + ".\n" + ORIGIN, "return " + exports);
    }

    /** The missing modules that some script cannot do without, in order. */
    List<String> required() {
        return search.missing.entrySet().stream()
                .filter(module -> module.getValue().isRequired())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A prelude with the game's globals and with what its built-in modules have more than ours, if there is any. */
    Optional<String> prelude() {
        StubText text = new StubText(() -> ++constants);
        // The adapters come first, since a class cannot be changed once it has an instance.
        List<String> sections =
                new ArrayList<>(search.olderEngine.adapters(search.lacking.getOrDefault("frp", new Usage())));
        MergedUsage globals = evidence(search.globals);
        sections.add(globals.keysFor(Type.TABLE).stream()
                .map(name -> text.global(name, globals.slot(name)))
                .collect(Collectors.joining("\n")));
        Shape.Slots ownRoot = search.library.root();
        sections.add(
                additions("getroottable()", search.root, key -> !ownRoot.slots().containsKey(key), text));
        search.lacking.forEach((module, usage) ->
                sections.add(additions("require(" + StubText.quoted(module) + ")", usage, key -> true, text)));
        sections.removeIf(String::isEmpty);
        String comment = "Runs before each script. It stands in for the game's global names, and for what the game\n"
                + "adds to the built-in modules. " + ORIGIN.replace("use it", "use them");
        return sections.isEmpty() ? Optional.empty() : Optional.of(text.script(comment, String.join("\n\n", sections)));
    }

    private String additions(String table, Usage usage, Predicate<String> isNew, StubText text) {
        MergedUsage added = evidence(usage);
        return added.keysFor(Type.TABLE).stream()
                .filter(key -> isNew.test(key) && !usage.isStored(key))
                .map(key -> table + (StubText.isName(key) ? "." + key : "[" + StubText.quoted(key) + "]") + " <- "
                        + text.export(key, added.slot(key)))
                .collect(Collectors.joining("\n"));
    }

    private MergedUsage evidence(Usage usage) {
        return new MergedUsage(usage, search.library);
    }
}
