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
import java.util.TreeSet;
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
    private record Site(Mention mention, String before, String after) {}

    private final Meanings meanings;
    private final Study asker;
    private final boolean followsExports;
    private final Defined root;
    private final List<Site> sites = new ArrayList<>();
    private final RenameProof proof;
    private String reservation = "";

    private Rename(Meanings meanings, Mention start, boolean followsExports) throws Refusal {
        this.meanings = meanings;
        this.followsExports = followsExports;
        asker = start.study();
        root = renamable(start);
        List<Mention> mentions = Usages.of(root, entity -> rootOf(entity, meanings), meanings, asker);
        proof = new RenameProof(meanings, root, mentions);
        Map<Boolean, Set<List<Object>>> halves = mentions.stream()
                .collect(Collectors.partitioningBy(
                        mention -> mention.node() instanceof Name,
                        Collectors.mapping(Rename::spotOf, Collectors.toSet())));
        for (Mention mention : Usages.distinct(mentions)) {
            boolean keyStays =
                    mention.isShorthand() && !requireNonNull(halves.get(false)).contains(spotOf(mention));
            boolean valueStays =
                    mention.isShorthand() && !requireNonNull(halves.get(true)).contains(spotOf(mention));
            sites.add(new Site(mention, keyStays ? name() + " = " : "", valueStays ? " = " + name() : ""));
        }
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
        return sites.stream()
                .map(site -> new Change(site.mention().place(), site.before() + newName + site.after()))
                .toList();
    }

    /** The changes, after a check that with them every name still means what it did. */
    public List<Change> changes(String newName) throws Refusal {
        Optional<String> objection = objectionTo(newName);
        if (objection.isPresent()) {
            throw new Refusal(objection.get());
        }
        Map<Study, List<Site>> byScript = sites.stream()
                .collect(
                        Collectors.groupingBy(site -> site.mention().study(), LinkedHashMap::new, Collectors.toList()));
        Map<Study, Draft> renamed = new LinkedHashMap<>();
        Map<Draft, Set<Integer>> expected = new HashMap<>();
        byScript.forEach((study, own) -> {
            Set<Integer> offsets = new TreeSet<>();
            Draft draft = apply(study.draft, own, newName, offsets);
            renamed.put(study, draft);
            expected.put(draft, offsets);
        });
        Meanings after = new Meanings(meanings.studies.with(renamed.values()));
        for (Map.Entry<Study, Draft> script : renamed.entrySet()) {
            verify(
                    script.getKey(),
                    after.studies.of(script.getValue()),
                    requireNonNull(expected.get(script.getValue())),
                    newName,
                    after);
        }
        return preview(newName);
    }

    private Draft apply(Draft draft, List<Site> own, String newName, Set<Integer> offsets) {
        StringBuilder code = new StringBuilder();
        int copied = 0;
        for (Site site : own) {
            code.append(draft.code(), copied, site.mention().start()).append(site.before());
            offsets.add(code.length());
            code.append(newName).append(site.after());
            copied = site.mention().end();
        }
        return draft.with(
                code.append(draft.code(), copied, draft.code().length()).toString());
    }

    /** The renamed places must all mean one thing, and no other place may mean that. */
    private void verify(Study before, Study renamed, Set<Integer> offsets, String newName, Meanings after)
            throws Refusal {
        Map<Entity, Set<Integer>> byRoot = new HashMap<>();
        for (Mention mention : renamed.mentionsOf(newName)) {
            Entity entity = after.of(mention);
            if (entity != null) {
                byRoot.computeIfAbsent(rootOf(entity, after), first -> new HashSet<>())
                        .add(mention.start());
            }
        }
        boolean conflicts = renamed.resolution.diagnostics().size()
                > before.resolution.diagnostics().size();
        if (conflicts || !byRoot.containsValue(offsets)) {
            String where = before.mentionsOf(newName).stream()
                    .filter(other -> other.field() == null && other.node() instanceof Name)
                    .findFirst()
                    .map(other -> other.place().toString())
                    .orElse(before.draft.name());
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

    private static List<Object> spotOf(Mention mention) {
        return List.of(mention.study(), mention.start());
    }
}
