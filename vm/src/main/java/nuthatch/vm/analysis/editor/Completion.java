package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.Words;
import org.jspecify.annotations.Nullable;

/** Finds the names that fit at the caret. */
final class Completion {
    private static final List<String> KEYWORDS = Stream.concat(
                    Stream.of(TokenKind.values())
                            .filter(kind -> kind.category() == TokenKind.Category.KEYWORD
                                    || kind.category() == TokenKind.Category.CONSTANT)
                            .flatMap(kind -> Stream.ofNullable(kind.spelling())),
                    Stream.of("import", "from"))
            .toList();

    private final Meanings meanings;
    private final Study study;
    private final Map<String, Proposal> found = new LinkedHashMap<>();

    Completion(Meanings meanings, Study study) {
        this.meanings = meanings;
        this.study = study;
    }

    static Proposals at(Studies studies, Draft draft, int offset) {
        Proposals paths = new ModulePaths(studies, draft).at(offset);
        if (paths != null) {
            return paths;
        }
        String code = draft.code();
        int start = offset;
        while (start > 0 && Words.continuesWord(code.charAt(start - 1))) {
            start--;
        }
        int end = offset;
        while (end < code.length() && Words.continuesWord(code.charAt(end))) {
            end++;
        }
        boolean inNumber = start < end ? Character.isDigit(code.charAt(start)) : followsNumber(code, start);
        return new Proposals(
                draft.point(start),
                inNumber ? List.of() : at(CaretStudy.of(studies, draft, start, end, CaretStudy.NAME)));
    }

    private static List<Proposal> at(CaretStudy caret) {
        Completion completion = new Completion(caret.meanings(), caret.study());
        Optional<Mention> mention = caret.mention();
        if (mention.isPresent()) {
            completion.propose(mention.get());
        } else if (caret.isInCode() && !caret.study().draft.code().startsWith(".", caret.offset() - 1)) {
            completion.inScope(caret.offset());
            completion.keywords();
        }
        completion.found.remove(CaretStudy.NAME);
        return List.copyOf(completion.found.values());
    }

    /** The names that are known to mean something in the place of one. */
    Set<String> alternativesTo(Mention mention) {
        Field field = mention.field();
        if (field != null) {
            known(field);
        } else if (mention.isUse()) {
            inScope(mention.start());
        } else {
            slots(meanings.takenFrom(mention));
        }
        return found.keySet();
    }

    private void propose(Mention mention) {
        Field field = mention.field();
        if (field != null) {
            if (!known(field)) {
                guessed(field);
            }
        } else if (mention.importer() != null || mention.tablePattern() != null) {
            slots(meanings.takenFrom(mention));
            Node list = requireNonNull(study.nodes.parent(mention.parent()));
            Tree.forEachChild(
                    list,
                    taken -> found.remove(
                            taken instanceof Imported imported
                                    ? imported.name().text()
                                    : taken instanceof Variable part
                                            ? part.name().text()
                                            : ""));
        } else if (mention.isUse() || (mention.member() != null && !isMethod(mention))) {
            inScope(mention.start());
            if (mention.parent() instanceof Member member
                    && Tree.isSame(
                            mention.node(), member.form() == Member.Form.SHORTHAND ? member.value() : member.key())) {
                study.nodes.all(Member.class).forEach(other -> word(Mention.textOf(other.key())));
            }
            keywords();
        }
    }

    private static boolean isMethod(Mention mention) {
        return mention.parent() instanceof Member member && member.form() == Member.Form.METHOD;
    }

    private void inScope(int offset) {
        for (Name name : Scope.declaredAt(study, offset)) {
            Declared entity = new Declared(study, name);
            Node definer = entity.definer();
            Role role = definer instanceof Constant
                    ? Role.CONSTANT
                    : definer instanceof Enumeration ? Role.ENUM : Role.VARIABLE;
            add(name.text(), role, study.shapes.of(entity.value() == null ? name : entity.value()), () -> entity);
        }
        study.imported().forEach((name, node) -> {
            Shape shape = node instanceof Imported imported
                    ? meanings.takenFrom(new Mention(study, imported.name()))
                            .get(imported.name().text())
                    : Unknown.SHAPE;
            add(name, node instanceof Import ? Role.MODULE : Role.VARIABLE, shape, () -> meanings.bound(name, study));
        });
        study.wildcards().forEach(this::slots);
        for (String name : meanings.constants.names()) {
            add(name, Role.CONSTANT, Unknown.SHAPE, () -> meanings.global(name, study));
        }
        slots(meanings.studies.project.library.bindings());
    }

    private void keywords() {
        KEYWORDS.forEach(word -> found.putIfAbsent(word, Proposal.plain(word, Role.KEYWORD, "")));
    }

    /** Adds what the receiver has, and says whether anything is known of it. */
    private boolean known(Field field) {
        if (field.receiver() instanceof Root) {
            meanings.rootSlots.names().forEach(this::word);
            slots(meanings.studies.project.library.root());
            return true;
        }
        Shape receiver = meanings.guesses.of(study, field.receiver());
        if (!field.typeMethod()) {
            slots(receiver);
            found.remove("constructor");
        }
        Type type = receiver.type();
        if (type != null) {
            BuiltinMethods.of(type)
                    .values()
                    .forEach(method -> add(method.name(), Role.FUNCTION, method.shape(), () -> method));
        }
        return type != null;
    }

    /** What the script already takes from the same receiver, the methods of any type, and what it takes from others. */
    private void guessed(Field field) {
        List<Field> others = field.typeMethod() ? List.of() : study.nodes.all(Field.class);
        String receiver = Forms.nameOf(field.receiver());
        others.stream()
                .filter(other ->
                        !receiver.isEmpty() && Forms.nameOf(other.receiver()).equals(receiver))
                .forEach(other -> word(other.name().text()));
        for (Native method : BuiltinMethods.ofAnyType().toList()) {
            add(method.name(), Role.FUNCTION, method.shape(), () -> method);
        }
        others.forEach(other -> word(other.name().text()));
    }

    private void slots(Shape owner) {
        if (owner instanceof Slots table) {
            table.slots().forEach((name, slot) -> {
                Role role = Forms.isNamedLikeConstant(new Name(study.script.span(), name)) ? Role.CONSTANT : Role.SLOT;
                Shape shape = slot.span() == null ? slot.likelyShape() : slot.shape();
                if (!HostShapes.isPlumbing(name) && !(shape instanceof Property && table.type() == Type.CLASS)) {
                    add(name, role, shape, () -> meanings.slot(owner, name, study));
                }
            });
        }
    }

    private void word(String name) {
        add(name, Role.SLOT, Unknown.SHAPE, () -> null);
    }

    private void add(String name, Role role, Shape shape, Supplier<@Nullable Entity> entity) {
        if (!found.containsKey(name) && Words.isWord(name)) {
            found.put(name, new Proposal(name, role.holding(shape), detail(shape), () -> describe(entity)));
        }
    }

    private synchronized Optional<Description> describe(Supplier<@Nullable Entity> entity) {
        return Optional.ofNullable(entity.get()).map(known -> new Descriptions(meanings).of(known, study, false));
    }

    private static String detail(Shape shape) {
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
