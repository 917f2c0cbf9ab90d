package nuthatch.vm.analysis.setup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Type;

/** Gathers how a project's scripts use what only their game has. Each script is walked once, after its modules. */
final class UsageSearch {
    /** A longer chain of imports is cut, to spare the Java stack. */
    private static final int MOST_NESTED = 500;

    /**
     * A name that one script uses and neither declares nor imports by name.
     *
     * @param starred the missing modules that reach the script through {@code import *}
     */
    private record FreeName(Usage usage, List<Usage> starred) {}

    final Library library;

    /** By the names of the modules, in any letter case, since one file would serve them all. */
    final Map<String, Usage> missing = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** For each built-in module, the slots that scripts take from it and that it does not have. */
    final Map<String, Usage> lacking = new TreeMap<>();

    /** Its slots are the names that the game gives to every script. */
    final Usage globals = new Usage();

    final Usage root = new Usage();

    final OlderEngine olderEngine = new OlderEngine();

    /** The global constants and enums that scripts declare. */
    final AbstractValue.Table constants = new AbstractValue.Table();

    private final ScriptProvider scripts;
    private final Map<Path, AbstractValue> exports = new HashMap<>();
    private final Map<String, List<FreeName>> freeNames = new TreeMap<>();

    /** For each missing module, how many scripts have it through {@code import *}. */
    private final Map<Usage, Integer> reach = new HashMap<>();

    /** For {@link #globals} and each missing module, the names that it cannot have without a clash in some script. */
    private final Map<Usage, Set<String>> taken = new HashMap<>();

    private int nested;

    UsageSearch(Collection<Path> files, ScriptProvider scripts, Library library) {
        this.scripts = scripts;
        this.library = library;
        files.forEach(this::exportsOf);
        freeNames.keySet().removeAll(constants.slots.keySet());
        freeNames.forEach(this::place);
    }

    AbstractValue module(String name, Path requirer, SlotAccessKind demand) {
        Shape builtIn = library.module(name);
        if (builtIn != null) {
            boolean isTable = builtIn.type() == Type.TABLE;
            return new AbstractValue.Native(
                    name, builtIn, isTable ? lacking.computeIfAbsent(name, first -> new Usage()) : null);
        }
        Path file = scripts.find(name, requirer);
        if (file != null) {
            return exportsOf(file);
        } else if (!Stubs.canStandIn(name)) {
            return AbstractValue.Unknown.VALUE;
        }
        Usage module = missing.computeIfAbsent(name, first -> new Usage());
        module.demand(demand);
        return module;
    }

    /** Takes a script's free names, and the names that it declares or imports. */
    void addNames(Map<String, Usage> free, Set<String> own, List<Usage> starred) {
        free.forEach((name, usage) ->
                freeNames.computeIfAbsent(name, first -> new ArrayList<>()).add(new FreeName(usage, starred)));
        takenIn(globals).addAll(own);
        for (Usage module : starred) {
            takenIn(module).addAll(own);
            reach.merge(module, 1, Integer::sum);
        }
    }

    private Set<String> takenIn(Usage owner) {
        return taken.computeIfAbsent(owner, first -> new HashSet<>());
    }

    private AbstractValue exportsOf(Path file) {
        AbstractValue known = exports.get(file);
        if (known == null && nested < MOST_NESTED) {
            // Until it is done, a cycle that leads back to it finds it unknown.
            exports.put(file, AbstractValue.Unknown.VALUE);
            Script script = scripts.parse(file);
            if (script != null) {
                nested++;
                exports.put(file, new ScriptWalk(this, script, file).exports());
                nested--;
            }
        }
        return exports.getOrDefault(file, AbstractValue.Unknown.VALUE);
    }

    /**
     * A name belongs to a module that every script that uses it has through {@code import *}: the rarest, if there are
     * several. Otherwise it is global. One that would clash with a script's own is left unknown, as it is in the game.
     */
    private void place(String name, List<FreeName> users) {
        List<FreeName> unplaced = new ArrayList<>();
        for (FreeName user : users) {
            user.starred().stream()
                    .filter(module -> module.slots.containsKey(name))
                    .findFirst()
                    .ifPresentOrElse(module -> give(module, name, user), () -> unplaced.add(user));
        }
        if (!unplaced.isEmpty()) {
            Usage owner = unplaced.get(0).starred().stream()
                    .filter(module ->
                            unplaced.stream().allMatch(user -> user.starred().contains(module)))
                    .min(Comparator.comparingInt(module -> reach.getOrDefault(module, 0)))
                    .orElse(globals);
            if (!takenIn(owner).contains(name)) {
                unplaced.forEach(user -> give(owner, name, user));
            }
        }
    }

    private static void give(Usage owner, String name, FreeName user) {
        if (owner.slot(name, SlotAccessKind.SLOT) instanceof Usage slot) {
            slot.aliases.add(user.usage());
        }
    }
}
