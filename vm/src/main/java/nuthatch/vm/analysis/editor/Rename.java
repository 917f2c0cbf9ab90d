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
import nuthatch.vm.syntax.Words;

/**
 * All the places that must change with a name, once it is sure that there are no others. A variable that is exported as
 * {@code { name }} takes its importers along; in any other such table the key stays, as {@code { name = newName }}.
 */
public final class Rename {
    /** A place, and what is written around the new name there to keep the other half of a shorthand slot. */
    private record Site(Place place, String before, String after) {}

    private final Meanings meanings;
    private final boolean followsExports;
    private final Defined root;
    private final Map<Draft, List<Site>> sites = new LinkedHashMap<>();

    /** How many declarations conflict in each of those scripts as it is now. */
    private final Map<Draft, Integer> conflicts = new HashMap<>();

    private final RenameProof proof;
    private String reservation = "";

    private Rename(Meanings meanings, Mention start, boolean followsExports) throws Refusal {
        this.meanings = meanings;
        this.followsExports = followsExports;
        root = renamable(start);
        proof = new RenameProof(meanings, root);
        Usages usages = new Usages(root, entity -> rootOf(entity, meanings), meanings);
        for (Draft script : usages.scripts(start.study())) {
            List<Mention> mentions = usages.in(script);
            if (!mentions.isEmpty()) {
                proof.add(mentions);
                sites.put(script, sitesOf(mentions));
                conflicts.put(
                        script, mentions.get(0).study().resolution.diagnostics().size());
            }
        }
        proof.conclude();
    }

    private List<Site> sitesOf(List<Mention> mentions) {
        Map<Boolean, Set<Integer>> halves = mentions.stream()
                .collect(Collectors.partitioningBy(
                        mention -> mention.node() instanceof Name,
                        Collectors.mapping(Mention::start, Collectors.toSet())));
        List<Site> found = new ArrayList<>();
        for (Mention mention : Usages.distinct(mentions)) {
            boolean keyStays =
                    mention.isShorthand() && !requireNonNull(halves.get(false)).contains(mention.start());
            boolean valueStays =
                    mention.isShorthand() && !requireNonNull(halves.get(true)).contains(mention.start());
            found.add(new Site(mention.place(), keyStays ? name() + " = " : "", valueStays ? " = " + name() : ""));
        }
        return found;
    }

    static Rename of(Meanings meanings, Mention start) throws Refusal {
        try {
            return new Rename(meanings, start, true);
        } catch (Refusal withExports) {
            // An exported variable can still be renamed within its own script.
            if (!(meanings.of(start) instanceof Declared declared && meanings.source(declared) == null)) {
                throw withExports;
            }
            Rename local = new Rename(meanings, start, false);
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
        boolean keyword = Stream.of(TokenKind.values()).anyMatch(kind -> newName.equals(kind.spelling()));
        return keyword
                ? Optional.of("`" + newName + "` is a keyword.")
                : newName.equals(name()) ? Optional.of("Type the new name.") : proof.clashWith(newName);
    }

    /** What would change, unchecked. It is quick, and reads no file. */
    public List<Change> preview(String newName) {
        return sites.values().stream()
                .flatMap(List::stream)
                .map(site -> new Change(site.place(), site.before() + newName + site.after()))
                .toList();
    }

    /** The changes, after a check that with them every name still means what it did. */
    public List<Change> changes(String newName) throws Refusal {
        Optional<String> objection = objectionTo(newName);
        if (objection.isPresent()) {
            throw new Refusal(objection.get());
        }
        Map<Draft, Draft> renamed = new LinkedHashMap<>();
        Map<Draft, Set<Integer>> expected = new HashMap<>();
        sites.forEach((script, own) -> {
            Set<Integer> offsets = new HashSet<>();
            renamed.put(script, apply(script, own, newName, offsets));
            expected.put(script, offsets);
        });
        Meanings after = new Meanings(meanings.studies.with(renamed.values()));
        for (Map.Entry<Draft, Draft> script : renamed.entrySet()) {
            verify(
                    script.getKey(),
                    after.studies.of(script.getValue()),
                    requireNonNull(expected.get(script.getKey())),
                    newName,
                    after);
        }
        return preview(newName);
    }

    private Draft apply(Draft draft, List<Site> own, String newName, Set<Integer> offsets) {
        StringBuilder code = new StringBuilder();
        int copied = 0;
        for (Site site : own) {
            code.append(draft.code(), copied, site.place().offset()).append(site.before());
            offsets.add(code.length());
            code.append(newName).append(site.after());
            copied = site.place().offset() + name().length();
        }
        return draft.with(
                code.append(draft.code(), copied, draft.code().length()).toString());
    }

    /** The renamed places must all mean one thing, and no other place may mean that. */
    private void verify(Draft before, Study renamed, Set<Integer> offsets, String newName, Meanings after)
            throws Refusal {
        Map<Entity, Set<Integer>> byRoot = new HashMap<>();
        for (Mention mention : renamed.mentionsOf(newName)) {
            Entity entity = after.of(mention);
            if (entity != null) {
                byRoot.computeIfAbsent(rootOf(entity, after), first -> new HashSet<>())
                        .add(mention.start());
            }
        }
        if (renamed.resolution.diagnostics().size() > requireNonNull(conflicts.get(before))
                || !byRoot.containsValue(offsets)) {
            String where = meanings.studies.of(before).mentionsOf(newName).stream()
                    .filter(other -> other.field() == null && other.node() instanceof Name)
                    .findFirst()
                    .map(other -> other.place().toString())
                    .orElse(before.name());
            throw new Refusal("`" + newName + "` already means something else in " + where + ".");
        }
    }

    private Entity rootOf(Entity entity, Meanings known) {
        return Meanings.follow(
                entity,
                each -> each instanceof SlotKey key && !(followsExports && isExport(key)) ? null : known.source(each));
    }

    private static boolean isExport(SlotKey key) {
        return key.study().shapes.exports() instanceof Slots exports
                && exports.slots().get(key.name()) != null
                && key.span()
                        .equals(requireNonNull(exports.slots().get(key.name())).span());
    }

    private Defined renamable(Mention start) throws Refusal {
        String name = "`" + ByteStrings.toText(start.name()) + "`";
        Entity entity = meanings.of(start);
        if (entity == null || !Words.isWord(start.name())) {
            throw new Refusal("It is not known where " + name + " is defined, so its other uses cannot be found.");
        }
        if (!(rootOf(entity, meanings) instanceof Defined defined)) {
            throw new Refusal(name + " is built in.");
        }
        if (defined instanceof Declared declared) {
            Mention declaration = declared.mention();
            if (!declaration.isWritten()) {
                throw new Refusal(name + " is the language's name for further arguments.");
            } else if (declaration.tablePattern() != null || declaration.importer() != null) {
                throw new Refusal(name + " takes the slot of that name, at " + declared.place()
                        + ", from a table that is not known.");
            } else if (isKeywordArgument(declared)) {
                throw new Refusal(
                        name + " is a parameter of a function given to kwarg, so callers name it in their tables.");
            }
        }
        return defined;
    }

    /** Dagor's standard library makes the names of parameters into keys. */
    private static boolean isKeywordArgument(Declared parameter) {
        Study study = parameter.study();
        if (!(study.nodes.parent(parameter.definer()) instanceof FunctionLiteral function)) {
            return false;
        }
        return study.nodes.all(Call.class).stream()
                .filter(call -> Forms.nameOf(call.callee()).matches("kwarg|kwpartial"))
                .flatMap(call -> call.arguments().stream())
                .anyMatch(argument ->
                        Tree.isSame(function, study.shapes.model().flow().valueOf(argument)));
    }
}
