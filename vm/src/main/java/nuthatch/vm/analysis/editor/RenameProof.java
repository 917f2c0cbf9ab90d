package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.Defined;
import nuthatch.vm.analysis.editor.Entity.SlotKey;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.analysis.model.Request;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.Metamethod;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Proves that the mentions found for a name are all that there are, and learns which other names are beside it.
 *
 * <p>A slot of a table is safe if the table never goes where it cannot be followed. Instances go everywhere, so a member
 * of a class is safe if every other use of that word as a key is known to mean something else.
 */
final class RenameProof {
    /** Where the key of a slot is written. */
    private record Key(@Nullable Path file, Span span) {}

    private final Meanings meanings;
    private final Studies studies;
    private final Defined root;
    private final String name;

    /** The slots that change, each with its script. */
    private final Map<Key, Draft> keys = new LinkedHashMap<>();

    /** What has been found for the tables of the latest script. */
    private final IdentityHashMap<Shape, Boolean> holders = new IdentityHashMap<>();

    /** Names that the new one must not be, each with where it is. */
    private final Map<String, String> taken = new HashMap<>();

    private boolean ofClass;
    private boolean rootIsWritten;

    RenameProof(Meanings meanings, Defined root) {
        this.meanings = meanings;
        this.root = root;
        studies = meanings.studies;
        name = root.name();
    }

    /** Takes the mentions in one script, which are at least one. */
    void add(List<Mention> mentions) throws Refusal {
        Study study = mentions.get(0).study();
        requireSound(study);
        for (Mention mention : mentions) {
            if (meanings.of(mention) instanceof SlotKey key) {
                keys.put(keyOf(key), key.study().draft);
                ofClass |= key.isOfClass();
            }
            rootIsWritten |= study.equals(root.study()) && mention.node().span().equals(root.span());
        }
        if (mentions.stream()
                .anyMatch(mention -> mention.parent() instanceof Imported || mention.parent() instanceof Import)) {
            takeImports(study);
        }
    }

    /** Goes once through the scripts that matter, after all the mentions have been added. */
    void conclude() throws Refusal {
        boolean global = root instanceof Declared declared && declared.isGlobal();
        if (!rootIsWritten) {
            throw unsure("its key is computed at " + root.place());
        } else if (!global && keys.isEmpty()) {
            return;
        }
        requireIndexed();
        if (global && meanings.constants.count(name) > 1) {
            throw unsure("more than one script declares it as a global");
        }
        Set<Draft> mentioning = new LinkedHashSet<>(studies.containing(name));
        Set<Draft> holding = scriptsWithTable();
        Set<Draft> all = new LinkedHashSet<>(global ? studies.select(any -> true) : mentioning);
        all.addAll(holding);
        Set<String> exporters = new HashSet<>();
        for (Draft script : all) {
            Study study = studies.of(script);
            holders.clear();
            if (mentioning.contains(script)) {
                checkOtherMentions(study);
            }
            if (global) {
                // No script may declare the name of a global constant again.
                takeDeclarations(study);
                takeImports(study);
            }
            if (holding.contains(script)) {
                follow(study);
                if (script.file() != null && holds(study.shapes.exports())) {
                    exporters.add(stemOf(script.name()));
                }
            }
        }
        requireNoLostImporter(exporters);
    }

    private static Key keyOf(SlotKey key) {
        return new Key(key.study().draft.file(), key.span());
    }

    Optional<String> clashWith(String newName) {
        return Optional.ofNullable(taken.get(newName))
                .map(where -> "`" + newName + "` already means something else in " + where + ".");
    }

    private void requireSound(Study study) throws Refusal {
        if (!study.script.diagnostics().isEmpty()) {
            throw unsure("there is a syntax error at "
                    + study.draft.placeOf(study.script.diagnostics().get(0)));
        }
    }

    private void requireIndexed() throws Refusal {
        Path file = root.study().draft.file();
        if (file == null) {
            return;
        } else if (!studies.index.complete()) {
            throw unsure("the open folder has more than " + Crawl.MOST_FILES + " files, and not all have been read");
        } else if (!studies.index.drafts().containsKey(file)) {
            throw unsure(root.study().draft.name()
                    + " is outside the open folder, so the scripts that use it are not known");
        } else if (Draft.isStub(file)) {
            throw unsure(
                    root.study().draft.name() + " only stands in for a module of the game, where the name would stay");
        }
    }

    private void checkOtherMentions(Study study) throws Refusal {
        requireSound(study);
        if (ofClass && (name.equals("constructor") || Metamethod.named(name) != null)) {
            throw unsure("the language calls it by that name");
        }
        boolean requiresAnything = study.nodes.all(Call.class).stream()
                .anyMatch(call -> Forms.isRequire(call) && Request.moduleNamedBy(call) == null);
        for (Mention mention : study.mentionsOf(name)) {
            if ((ofClass || requiresAnything) && !keys.isEmpty() && isUnknownKey(mention)) {
                throw unsure("the `" + name + "` at " + mention.place() + " may or may not be the same");
            }
            if (ofClass && mayOverride(mention)) {
                throw unsure("the member at " + mention.place() + " may override one of that name");
            }
        }
    }

    private boolean isUnknownKey(Mention mention) {
        Entity entity = meanings.of(mention);
        return mention.tablePattern() != null
                ? entity == null || meanings.source(entity) == null
                : entity == null && !mention.isUse();
    }

    private boolean mayOverride(Mention mention) {
        Study study = mention.study();
        if (!(study.nodes.parent(mention.member()) instanceof ClassLiteral type) || type.base() == null) {
            return false;
        }
        Shape base = meanings.guesses.of(study, type.base());
        boolean isOurs = meanings.of(mention) instanceof SlotKey key && keys.containsKey(keyOf(key));
        return !(base instanceof Slots known) || (isOurs ? known.slots().containsKey(name) : holdsDirectly(known));
    }

    /** Those in which a table with the slot can be named. */
    private Set<Draft> scriptsWithTable() throws Refusal {
        if (keys.isEmpty()) {
            return Set.of();
        }
        Set<Draft> scripts = new LinkedHashSet<>(keys.values());
        for (Map.Entry<Key, Draft> written : keys.entrySet()) {
            SlotKey key =
                    new SlotKey(studies.of(written.getValue()), written.getKey().span(), name);
            if (key.definer() instanceof Assignment added
                    && !(added.target() instanceof Access access
                            && holds(meanings.guesses.of(key.study(), access.receiver())))) {
                throw unsure("it is added at " + key.place() + " to a table that any script can reach");
            } else if (key.study().nodes.parent(key.definer()) instanceof Enumeration owner && owner.global()) {
                scripts.addAll(studies.containing(owner.name().text()));
            }
        }
        scripts.addAll(studies.select(
                draft -> draft.summary().modules().stream().anyMatch(module -> holds(studies.exports(module, draft)))));
        return scripts;
    }

    /** An import that leads to no file may still mean one of the exporters, as it would with the right mount. */
    private void requireNoLostImporter(Set<String> exporters) throws Refusal {
        for (Draft draft : studies.drafts()) {
            for (String module : draft.summary().modules()) {
                String written = ByteStrings.toText(module);
                // A bare name is that of a native module, unless the script also has the name that is to change.
                boolean mayMatter = written.contains(".nut") || draft.code().contains(name);
                if (mayMatter
                        && exporters.contains(stemOf(written))
                        && MissingModules.isMissing(module, draft, studies)) {
                    throw unsure(draft.name() + " asks for \"" + written
                            + "\", which cannot be found and may be its module");
                }
            }
        }
    }

    /** The last part of a module's name, in small letters and without {@code .nut}. */
    private static String stemOf(String module) {
        String file = module.substring(Math.max(module.lastIndexOf('/'), module.lastIndexOf('\\')) + 1);
        return file.strip().toLowerCase(Locale.ROOT).replaceFirst("\\.nut$", "");
    }

    private void follow(Study study) throws Refusal {
        requireSound(study);
        if (study.wildcards().stream().anyMatch(this::holdsDirectly)) {
            takeDeclarations(study);
            takeImports(study);
        }
        for (Expression expression : study.nodes.all(Expression.class)) {
            boolean isValue = !(expression instanceof Name || expression instanceof Literal)
                    || new Mention(study, expression).isUse();
            if (isValue && meanings.guesses.of(study, expression) instanceof Slots table && holds(table)) {
                Place place = study.draft.place(expression.span());
                if (holdsDirectly(table)) {
                    String where = "the " + table.type().scriptName() + " at " + place;
                    table.slots().keySet().forEach(other -> taken.putIfAbsent(other, where));
                }
                if (!ofClass && !staysInSight(study, expression, table)) {
                    throw unsure("its table is handed on at " + place + ", where it cannot be followed");
                }
            }
        }
    }

    /** Whether the use of a table either takes a slot by a written name, or gives a value that is followed in turn. */
    private boolean staysInSight(Study study, Expression expression, Slots table) {
        Node user = study.nodes.parent(expression);
        if (user instanceof Field field) {
            Call call = study.nodes.callOf(field);
            String method = field.name().text();
            return (!field.typeMethod() && table.slots().containsKey(method))
                    || !BuiltinMethods.of(table.type()).containsKey(method)
                    || method.equals("len")
                    || (call != null && passesThrough(study, call));
        } else if (user instanceof Index index) {
            return Forms.stringOf(index.key()) != null;
        } else if (user instanceof Call call) {
            return passesThrough(study, call);
        } else if (user instanceof Variable variable) {
            return study.nodes.parent(variable) instanceof Declare && holds(study.shapes.of(variable.name()));
        } else if (user instanceof Destructure statement) {
            return !statement.assignable() || holdsDirectly(table);
        } else if (user instanceof Constant constant) {
            return !constant.global();
        } else if (user instanceof Member) {
            return holds(meanings.guesses.of(study, (Expression) requireNonNull(study.nodes.parent(user))));
        } else if (user instanceof Return) {
            return Tree.isSame(expression, study.returned()) && holds(study.shapes.exports());
        } else if (user instanceof Binary test) {
            return test.operator() == BinaryOperator.EQUAL || test.operator() == BinaryOperator.NOT_EQUAL;
        }
        return user instanceof Evaluate
                || user instanceof If
                || Forms.is(user, UnaryOperator.NOT)
                || (user instanceof Expression wrapper && Tree.isSame(Forms.bare(wrapper), Forms.bare(expression)));
    }

    /** Whether a call only freezes or merges the table, with no other that has the same key, and its result is used. */
    private boolean passesThrough(Study study, Call call) {
        String callee = Forms.nameOf(call.callee());
        if (!callee.matches("freeze|__merge|__update") || !holds(study.shapes.of(call))) {
            return false;
        }
        List<Expression> parts = new ArrayList<>(call.arguments());
        if (call.callee() instanceof Field method) {
            parts.add(method.receiver());
            // An update also changes its receiver, which is lost from sight unless this script has made it.
            boolean addsSlot = callee.equals("__update")
                    && call.arguments().stream().anyMatch(argument -> holds(meanings.guesses.of(study, argument)));
            if (addsSlot && !isOwnTable(study, method.receiver())) {
                return false;
            }
        }
        return parts.stream()
                .noneMatch(part -> meanings.guesses.of(study, part) instanceof Slots other
                        && other.slots().containsKey(name)
                        && !holdsDirectly(other));
    }

    /** Whether it is a literal, or a variable made of one that has no other use or whose uses are all followed. */
    private boolean isOwnTable(Study study, Expression expression) {
        Symbol symbol = study.resolution.find(expression);
        return expression instanceof TableLiteral
                || (symbol != null
                        && symbol.initializer() instanceof TableLiteral
                        && (study.shapes.model().references().reads(symbol).size() == 1
                                || holds(study.shapes.of(expression))));
    }

    private boolean holds(Shape shape) {
        return shape instanceof Slots && holders.computeIfAbsent(shape, unknown -> holds(shape, Studies.MOST_LEVELS));
    }

    private boolean holds(Shape shape, int levels) {
        return levels > 0
                && shape instanceof Slots table
                && (holdsDirectly(table)
                        || table.slots().values().stream().anyMatch(slot -> holds(slot.shape(), levels - 1)));
    }

    private boolean holdsDirectly(Slots table) {
        Slot slot = table.slots().get(name);
        if (slot == null || slot.span() == null) {
            return false;
        }
        Path file = slot.file() == null ? null : studies.real(slot.file());
        return keys.containsKey(new Key(file, slot.span()));
    }

    private void takeImports(Study study) {
        String where = "the imports of " + study.draft.name();
        Scope.imported(study).forEach(other -> taken.putIfAbsent(other, where));
        studies.project
                .library
                .bindings()
                .slots()
                .keySet()
                .forEach(other -> taken.putIfAbsent(other, "the base library"));
    }

    private void takeDeclarations(Study study) {
        for (Name declaration : study.shapes.model().references().declarations()) {
            Declared declared = new Declared(study, declaration);
            if (!declared.isParameter()) {
                taken.putIfAbsent(declaration.text(), declared.place().toString());
            }
        }
    }

    private Refusal unsure(String reason) {
        return new Refusal("`" + name + "` cannot be renamed safely: " + reason + ".");
    }
}
