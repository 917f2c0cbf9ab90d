package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.Defined;
import nuthatch.vm.analysis.editor.Entity.SlotKey;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.VersionDifference;
import nuthatch.vm.syntax.Words;

/**
 * All the places that must change with a name, once it is sure that there are no others. A variable that is exported as
 * {@code { name }} takes its importers along; in any other such table the key stays, as {@code { name = newName }}.
 */
public final class Rename {
    /** A place, and what is written around the new name there to keep the other half of a shorthand slot. */
    private record Site(SourceRange place, String before, String after) {}

    private final EntityResolver entities;
    private final boolean followsExports;
    private final Defined root;
    private final Map<ScriptSnapshot, List<Site>> sites = new LinkedHashMap<>();

    /** How many declarations conflict in each of those scripts as it is now. */
    private final Map<ScriptSnapshot, Integer> conflicts = new HashMap<>();

    /** Those of the scripts that have the name only as a variable of their own, and import nothing with {@code *}. */
    private final Set<ScriptSnapshot> lexical = new HashSet<>();

    private final RenameSafetyCheck safety;
    private String reservation = "";

    private Rename(EntityResolver entities, Occurrence start, boolean followsExports) throws RefactoringException {
        this.entities = entities;
        this.followsExports = followsExports;
        root = renamable(start);
        safety = new RenameSafetyCheck(entities, root);
        Usages usages = new Usages(root, entity -> rootOf(entity, entities), entities);
        for (ScriptSnapshot script : usages.scripts(start.unit())) {
            List<Occurrence> occurrences = usages.in(script);
            if (!occurrences.isEmpty()) {
                safety.add(occurrences);
                sites.put(script, sitesOf(occurrences));
                conflicts.put(
                        script,
                        occurrences.get(0).unit().resolution.diagnostics().size());
                if (areLexical(occurrences)) {
                    lexical.add(script);
                }
            }
        }
        safety.conclude();
    }

    private boolean areLexical(List<Occurrence> occurrences) {
        ResolvedUnit unit = occurrences.get(0).unit();
        return unit.wildcards().isEmpty()
                && occurrences.stream()
                        .allMatch(occurrence -> entities.of(occurrence) instanceof Declared variable
                                && variable.unit().equals(unit)
                                && !variable.isGlobal());
    }

    /** To give a variable a name that its script neither contains nor gets from the host changes no meaning there. */
    private boolean cannotClash(ScriptSnapshot script, String newName) {
        return lexical.contains(script)
                && !script.code().contains(newName)
                // A function with ... declares this name without spelling it out.
                && !newName.equals("vargv")
                && entities.session.libraryOf(script).bindings().slots().get(newName) == null;
    }

    private List<Site> sitesOf(List<Occurrence> occurrences) {
        Map<Boolean, Set<Integer>> halves = occurrences.stream()
                .collect(Collectors.partitioningBy(
                        occurrence -> occurrence.node() instanceof Name,
                        Collectors.mapping(Occurrence::start, Collectors.toSet())));
        List<Site> found = new ArrayList<>();
        for (Occurrence occurrence : Usages.distinct(occurrences)) {
            boolean keyStays = occurrence.isShorthand()
                    && !requireNonNull(halves.get(false)).contains(occurrence.start());
            boolean valueStays = occurrence.isShorthand()
                    && !requireNonNull(halves.get(true)).contains(occurrence.start());
            found.add(new Site(occurrence.place(), keyStays ? name() + " = " : "", valueStays ? " = " + name() : ""));
        }
        return found;
    }

    static Rename of(EntityResolver entities, Occurrence start) throws RefactoringException {
        try {
            return new Rename(entities, start, true);
        } catch (RefactoringException withExports) {
            // An exported variable can still be renamed within its own script.
            if (!(entities.of(start) instanceof Declared declared && entities.source(declared) == null)) {
                throw withExports;
            }
            Rename local = new Rename(entities, start, false);
            local.reservation = withExports.reason();
            return local;
        }
    }

    /** As it is now. */
    public String name() {
        return root.name();
    }

    /** Why an export keeps its name, if it does. */
    public Optional<String> reservation() {
        return Optional.of(reservation).filter(reason -> !reason.isEmpty());
    }

    /** What can be said against a new name at once. */
    public Optional<String> objectionTo(String newName) {
        if (!Words.isWord(newName)) {
            return Optional.of("A name has only Latin letters, digits and _, and does not begin with a digit.");
        }
        // These are keywords wherever a directive allows the statement.
        boolean keyword = Stream.of(TokenKind.values())
                .anyMatch(kind -> newName.equals(kind.spelling())
                        && (kind != TokenKind.BASE
                                || root.unit().script.version().has(VersionDifference.BASE_KEYWORD)));
        return keyword
                ? Optional.of("`" + newName + "` is a keyword.")
                : newName.equals(name()) ? Optional.of("Type the new name.") : safety.clashWith(newName);
    }

    /** What would change, unchecked. It is quick, and reads no file. */
    public List<TextEdit> preview(String newName) {
        return sites.values().stream()
                .flatMap(List::stream)
                .map(site -> new TextEdit(site.place(), site.before() + newName + site.after()))
                .toList();
    }

    /** The changes, after a check that with them every name still means what it did. */
    public List<TextEdit> changes(String newName) throws RefactoringException {
        Optional<String> objection = objectionTo(newName);
        if (objection.isPresent()) {
            throw new RefactoringException(objection.get());
        }
        Map<ScriptSnapshot, ScriptSnapshot> renamed = new LinkedHashMap<>();
        Map<ScriptSnapshot, Set<Integer>> expected = new HashMap<>();
        sites.forEach((script, own) -> {
            Set<Integer> offsets = new HashSet<>();
            renamed.put(script, apply(script, own, newName, offsets));
            expected.put(script, offsets);
        });
        EntityResolver after = new EntityResolver(entities.session.with(renamed.values()));
        for (Map.Entry<ScriptSnapshot, ScriptSnapshot> script : renamed.entrySet()) {
            if (cannotClash(script.getKey(), newName)) {
                continue;
            }
            verify(
                    script.getKey(),
                    after.session.of(script.getValue()),
                    requireNonNull(expected.get(script.getKey())),
                    newName,
                    after);
        }
        return preview(newName);
    }

    private ScriptSnapshot apply(ScriptSnapshot snapshot, List<Site> own, String newName, Set<Integer> offsets) {
        StringBuilder code = new StringBuilder();
        int copied = 0;
        for (Site site : own) {
            code.append(snapshot.code(), copied, site.place().offset()).append(site.before());
            offsets.add(code.length());
            code.append(newName).append(site.after());
            copied = site.place().offset() + name().length();
        }
        return snapshot.with(
                code.append(snapshot.code(), copied, snapshot.code().length()).toString());
    }

    /** The renamed places must all mean one thing, and no other place may mean that. */
    private void verify(
            ScriptSnapshot before, ResolvedUnit renamed, Set<Integer> offsets, String newName, EntityResolver after)
            throws RefactoringException {
        Map<Entity, Set<Integer>> byRoot = new HashMap<>();
        for (Occurrence occurrence : renamed.occurrencesOf(newName)) {
            Entity entity = after.of(occurrence);
            if (entity != null) {
                byRoot.computeIfAbsent(rootOf(entity, after), first -> new HashSet<>())
                        .add(occurrence.start());
            }
        }
        if (renamed.resolution.diagnostics().size() > requireNonNull(conflicts.get(before))
                || !byRoot.containsValue(offsets)) {
            String where = entities.session.of(before).occurrencesOf(newName).stream()
                    .filter(other -> other.field() == null && other.node() instanceof Name)
                    .findFirst()
                    .map(other -> other.place().toString())
                    .orElse(before.name());
            throw new RefactoringException("`" + newName + "` already means something else in " + where + ".");
        }
    }

    private Entity rootOf(Entity entity, EntityResolver known) {
        return EntityResolver.follow(
                entity,
                each -> each instanceof SlotKey key && !(followsExports && isExport(key)) ? null : known.source(each));
    }

    private static boolean isExport(SlotKey key) {
        return key.unit().shapes.exports() instanceof Slots exports
                && exports.slots().get(key.name()) != null
                && key.span()
                        .equals(requireNonNull(exports.slots().get(key.name())).span());
    }

    private Defined renamable(Occurrence start) throws RefactoringException {
        String name = "`" + ByteStrings.toText(start.name()) + "`";
        Entity entity = entities.of(start);
        if (entity == null || !Words.isWord(start.name())) {
            throw new RefactoringException(
                    "It is not known where " + name + " is defined, so its other uses cannot be found.");
        }
        if (!(rootOf(entity, entities) instanceof Defined defined)) {
            throw new RefactoringException(name + " is built in.");
        }
        if (defined instanceof Declared declared) {
            Occurrence declaration = declared.occurrence();
            if (!declaration.isWritten()) {
                throw new RefactoringException(name + " is the language's name for further arguments.");
            } else if (declaration.tablePattern() != null || declaration.importer() != null) {
                throw new RefactoringException(name + " takes the slot of that name, at " + declared.place()
                        + ", from a table that is not known.");
            } else if (isKeywordArgument(declared)) {
                throw new RefactoringException(
                        name + " is a parameter of a function given to kwarg, so callers name it in their tables.");
            }
        }
        return defined;
    }

    /** Dagor's standard library makes the names of parameters into keys. */
    private static boolean isKeywordArgument(Declared parameter) {
        ResolvedUnit unit = parameter.unit();
        if (!(unit.nodes.parent(parameter.definer()) instanceof FunctionLiteral function)) {
            return false;
        }
        return unit.nodes.all(Call.class).stream()
                .filter(call -> Forms.nameOf(call.callee()).matches("kwarg|kwpartial"))
                .flatMap(call -> call.arguments().stream())
                .anyMatch(argument ->
                        Tree.isSame(function, unit.shapes.model().flow().valueOf(argument)));
    }
}
