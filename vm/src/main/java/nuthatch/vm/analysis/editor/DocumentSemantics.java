package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.analysis.editor.Entity.Declared;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/**
 * What an editor shows of a whole script: its outline, and the names to colour by their meaning.
 *
 * @param outline in the order of the source
 * @param marks those of each line, as far as the last line that has any
 */
public record DocumentSemantics(List<DocumentSymbol> outline, List<List<SemanticToken>> marks) {
    public static final DocumentSemantics EMPTY = new DocumentSemantics(List.of(), List.of());

    /** The columns of a name, and what it means. */
    public record SemanticToken(int start, int end, Meaning meaning) {}

    public enum Meaning {
        /** A constant, an enum or a member of one. */
        CONSTANT,
        /** A variable of an enclosing function. */
        FREE_VARIABLE,
        /** Any other name that its line alone would pass off as a keyword, as {@code base} may be. */
        NAME
    }

    static DocumentSemantics of(ResolvedUnit unit, EntityResolver entities) {
        List<List<SemanticToken>> marks = new ArrayList<>();
        for (Name name : unit.nodes.all(Name.class)) {
            Occurrence occurrence = new Occurrence(unit, name);
            Meaning meaning = occurrence.isWritten() ? meaningOf(occurrence, entities) : null;
            if (meaning != null) {
                Position start = occurrence.place().start();
                while (marks.size() <= start.line()) {
                    marks.add(new ArrayList<>(0));
                }
                marks.get(start.line())
                        .add(new SemanticToken(
                                start.column(), start.column() + name.text().length(), meaning));
            }
        }
        return new DocumentSemantics(unit.snapshot.summary(unit.script).symbols(), marks);
    }

    private static @Nullable Meaning meaningOf(Occurrence occurrence, EntityResolver entities) {
        if (occurrence.unit().isFree((Name) occurrence.node())) {
            return Meaning.FREE_VARIABLE;
        } else if (isConstant(occurrence, entities)) {
            return Meaning.CONSTANT;
        }
        return occurrence.name().equals(TokenKind.BASE.spelling()) ? Meaning.NAME : null;
    }

    private static boolean isConstant(Occurrence occurrence, EntityResolver entities) {
        ResolvedUnit unit = occurrence.unit();
        Field field = occurrence.field();
        if (field != null) {
            return field.receiver() instanceof Name owner
                    && unit.nodes.callOf(field) == null
                    && isConstant(new Occurrence(unit, owner), entities);
        }
        Name name = (Name) occurrence.node();
        Symbol symbol = unit.resolution.find(name);
        if (symbol == null) {
            return occurrence.parent() instanceof Enumerator
                    || (occurrence.isUse() && entities.constants.count(name.text()) > 0);
        } else if (symbol.declaration() instanceof Name declaration) {
            Declared declared = new Declared(unit, declaration);
            return declared.definer() instanceof Enumeration
                    || (declared.definer() instanceof Constant
                            && SymbolKind.CONSTANT.holding(declared.value()) == SymbolKind.CONSTANT);
        }
        // To the compiler every import is a constant, but to a reader only those that are named like one.
        return symbol.kind() == Symbol.Kind.EXTERNAL && Forms.isNamedLikeConstant(name);
    }
}
