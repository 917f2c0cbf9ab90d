package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.editor.Entity.Native;
import nuthatch.vm.analysis.exports.HostShapes;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Property;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.exports.Shape.Unknown;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.VersionDifference;
import nuthatch.vm.syntax.Words;
import org.jspecify.annotations.Nullable;

/** Finds the names that fit at the caret. */
final class CompletionProvider {
    private static final List<String> KEYWORDS = Stream.concat(
                    Stream.of(TokenKind.values())
                            .filter(kind -> kind.category() == TokenKind.Category.KEYWORD
                                    || kind.category() == TokenKind.Category.CONSTANT)
                            .flatMap(kind -> Stream.ofNullable(kind.spelling())),
                    Stream.of("import", "from"))
            .toList();

    private final EntityResolver entities;
    private final ResolvedUnit unit;
    private final Map<String, CompletionItem> found = new LinkedHashMap<>();
    private final List<CompletionItem> imports = new ArrayList<>();
    private boolean takesImports;

    CompletionProvider(EntityResolver entities, ResolvedUnit unit) {
        this.entities = entities;
        this.unit = unit;
    }

    static CompletionList at(AnalysisSession session, ScriptSnapshot snapshot, int offset) {
        CompletionList paths = new ModulePaths(session, snapshot).at(offset);
        if (paths != null) {
            return paths;
        }
        String code = snapshot.code();
        int start = offset;
        while (start > 0 && Words.continuesWord(code.charAt(start - 1))) {
            start--;
        }
        int end = offset;
        while (end < code.length() && Words.continuesWord(code.charAt(end))) {
            end++;
        }
        boolean inNumber = start < end ? Character.isDigit(code.charAt(start)) : followsNumber(code, start);
        if (inNumber) {
            return new CompletionList(snapshot.point(start), List.of());
        }
        CaretContext caret = CaretContext.of(session, snapshot, start, end, CaretContext.NAME);
        CompletionProvider completion = at(caret);
        if (completion.takesImports && start < offset) {
            completion.addImports(snapshot, start);
        }
        return new CompletionList(
                snapshot.point(start),
                Stream.concat(completion.found.values().stream(), completion.imports.stream())
                        .toList(),
                completion.takesImports && start == offset);
    }

    private static CompletionProvider at(CaretContext caret) {
        CompletionProvider completion = new CompletionProvider(caret.entities(), caret.unit());
        Optional<Occurrence> occurrence = caret.occurrence();
        if (occurrence.isPresent()) {
            completion.propose(occurrence.get());
        } else if (caret.isInCode() && !caret.unit().snapshot.code().startsWith(".", caret.offset() - 1)) {
            completion.inScope(caret.offset());
            completion.keywords();
            completion.takesImports = true;
        }
        completion.found.remove(CaretContext.NAME);
        return completion;
    }

    /** The names that are known to mean something in the place of one. */
    Set<String> alternativesTo(Occurrence occurrence) {
        Field field = occurrence.field();
        if (field != null) {
            known(field);
        } else if (occurrence.isUse()) {
            inScope(occurrence.start());
        } else {
            slots(entities.takenFrom(occurrence));
        }
        return found.keySet();
    }

    private void propose(Occurrence occurrence) {
        Field field = occurrence.field();
        if (field != null) {
            if (!known(field)) {
                guessed(field);
            }
        } else if (occurrence.importer() != null || occurrence.tablePattern() != null) {
            slots(entities.takenFrom(occurrence));
            Node list = requireNonNull(unit.nodes.parent(occurrence.parent()));
            Tree.forEachChild(
                    list,
                    taken -> found.remove(
                            taken instanceof Imported imported
                                    ? imported.name().text()
                                    : taken instanceof Variable part
                                            ? part.name().text()
                                            : ""));
        } else if (occurrence.isUse() || (occurrence.member() != null && !isMethod(occurrence))) {
            if (occurrence.parent() instanceof Member member
                    && Tree.isSame(
                            occurrence.node(),
                            member.form() == Member.Form.SHORTHAND ? member.value() : member.key())) {
                keysBeside(member, occurrence.start());
            } else {
                inScope(occurrence.start());
                takesImports = true;
            }
            keywords();
        }
    }

    /** Those that the same function is given elsewhere, then what a shorthand could name, then the script's other keys. */
    private void keysBeside(Member member, int offset) {
        Node owner = requireNonNull(unit.nodes.parent(member));
        if (owner instanceof TableLiteral table) {
            TableKeys.of(table, unit, entities).forEach((key, count) -> {
                String detail = count == 1 ? "in 1 call" : "in " + count + " calls";
                found.put(key, CompletionItem.plain(key, SymbolKind.SLOT, detail));
            });
        }
        inScope(offset);
        unit.nodes.all(Member.class).forEach(other -> word(Occurrence.textOf(other.key())));
        Tree.forEachChild(owner, part -> {
            if (part instanceof Member written) {
                found.remove(Occurrence.textOf(written.key()));
            }
        });
    }

    /** Takes the real text, and the start of the word in it. */
    private void addImports(ScriptSnapshot snapshot, int start) {
        char letter = snapshot.code().charAt(start);
        // An import must not clash with what the top level declares further down either.
        Set<String> taken = new HashSet<>(found.keySet());
        Scope.declaredAt(unit, Integer.MAX_VALUE).forEach(name -> taken.add(name.text()));
        ProjectImports project = new ProjectImports(entities.session, unit.snapshot);
        ImportWriter writer = new ImportWriter(entities.session, snapshot, unit.script, start, project);
        Predicate<String> isWanted = name -> CompletionList.hasPartFrom(letter, name) && !taken.contains(name);
        for (ImportCompletions.Candidate each :
                new ImportCompletions(entities.session, unit, project, isWanted).all()) {
            String name = each.export().name();
            String module = each.module();
            TextEdit edit = each.isWhole() ? writer.addModule(name, module) : writer.addExport(name, module);
            imports.add(new CompletionItem(
                    name,
                    each.export().kind(),
                    each.export().detail(),
                    () -> describe(() -> each.isWhole()
                            ? null
                            : entities.slot(entities.heuristics.ofModule(unit, module), name, unit)),
                    new CompletionItem.AutoImport(ByteStrings.toText(module), edit)));
        }
    }

    private static boolean isMethod(Occurrence occurrence) {
        return occurrence.parent() instanceof Member member && member.form() == Member.Form.METHOD;
    }

    private void inScope(int offset) {
        for (Name name : Scope.declaredAt(unit, offset)) {
            Declared entity = new Declared(unit, name);
            Node definer = entity.definer();
            SymbolKind kind = definer instanceof Constant
                    ? SymbolKind.CONSTANT
                    : definer instanceof Enumeration ? SymbolKind.ENUM : SymbolKind.VARIABLE;
            add(name.text(), kind, unit.shapes.of(entity.value() == null ? name : entity.value()), () -> entity);
        }
        unit.imported().forEach((name, node) -> {
            Shape shape = node instanceof Imported imported
                    ? entities.takenFrom(new Occurrence(unit, imported.name()))
                            .get(imported.name().text())
                    : Unknown.SHAPE;
            add(
                    name,
                    node instanceof Import ? SymbolKind.MODULE : SymbolKind.VARIABLE,
                    shape,
                    () -> entities.bound(name, unit));
        });
        unit.wildcards().forEach(this::slots);
        for (String name : entities.constants.names()) {
            add(name, SymbolKind.CONSTANT, Unknown.SHAPE, () -> entities.global(name, unit));
        }
        slots(unit.shapes.library().bindings());
    }

    private void keywords() {
        boolean hasBase = unit.script.version().has(VersionDifference.BASE_KEYWORD);
        KEYWORDS.stream()
                .filter(word -> hasBase || !word.equals(TokenKind.BASE.spelling()))
                .forEach(word -> found.putIfAbsent(word, CompletionItem.plain(word, SymbolKind.KEYWORD, "")));
    }

    /** Adds what the receiver has, and says whether anything is known of it. */
    private boolean known(Field field) {
        if (field.receiver() instanceof Root) {
            entities.rootSlots.names().forEach(this::word);
            slots(entities.session.project.library.root());
            return true;
        }
        Shape receiver = entities.heuristics.of(unit, field.receiver());
        if (!field.typeMethod()) {
            slots(receiver);
            found.remove("constructor");
        }
        Type type = receiver.type();
        if (type != null) {
            BuiltinMethods.of(type, unit)
                    .values()
                    .forEach(method -> add(method.name(), SymbolKind.FUNCTION, method.shape(), () -> method));
        }
        return type != null;
    }

    /** What the script already takes from the same receiver, the methods of any type, and what it takes from others. */
    private void guessed(Field field) {
        List<Field> others = field.typeMethod() ? List.of() : unit.nodes.all(Field.class);
        String receiver = Forms.nameOf(field.receiver());
        others.stream()
                .filter(other ->
                        !receiver.isEmpty() && Forms.nameOf(other.receiver()).equals(receiver))
                .forEach(other -> word(other.name().text()));
        for (Native method : BuiltinMethods.ofAnyType(unit).toList()) {
            add(method.name(), SymbolKind.FUNCTION, method.shape(), () -> method);
        }
        others.forEach(other -> word(other.name().text()));
    }

    private void slots(Shape owner) {
        if (owner instanceof Slots table) {
            table.slots().forEach((name, slot) -> {
                SymbolKind kind = Forms.isNamedLikeConstant(new Name(unit.script.span(), name))
                        ? SymbolKind.CONSTANT
                        : SymbolKind.SLOT;
                Shape shape = slot.span() == null ? slot.likelyShape() : slot.shape();
                if (!HostShapes.isPlumbing(name) && !(shape instanceof Property && table.type() == Type.CLASS)) {
                    add(name, kind, shape, () -> entities.slot(owner, name, unit));
                }
            });
        }
    }

    private void word(String name) {
        add(name, SymbolKind.SLOT, Unknown.SHAPE, () -> null);
    }

    private void add(String name, SymbolKind kind, Shape shape, Supplier<@Nullable Entity> entity) {
        if (!found.containsKey(name) && Words.isWord(name)) {
            found.put(name, new CompletionItem(name, kind.holding(shape), detail(shape), () -> describe(entity), null));
        }
    }

    private synchronized Optional<Description> describe(Supplier<@Nullable Entity> entity) {
        return Optional.ofNullable(entity.get()).map(known -> new Descriptions(entities).of(known, unit, false));
    }

    static String detail(Shape shape) {
        if (shape instanceof Signature function) {
            String rest = function.most() < Integer.MAX_VALUE
                    ? ""
                    : function.parameters().isEmpty() ? "..." : ", ...";
            return "(" + String.join(", ", function.parameters()) + rest + ")";
        }
        Type type = shape.type();
        return type == null ? "" : type.scriptName();
    }

    /** As in {@code 1.}, which begins a float. */
    private static boolean followsNumber(String code, int offset) {
        int start = offset - 1;
        while (start > 0 && Words.continuesWord(code.charAt(start - 1))) {
            start--;
        }
        return code.startsWith(".", offset - 1) && Character.isDigit(code.charAt(start));
    }
}
