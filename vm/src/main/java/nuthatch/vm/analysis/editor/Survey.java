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

/**
 * What an editor shows of a whole script.
 *
 * @param outline in the order of the source
 * @param marks those of each line, as far as the last line that has any
 */
public record Survey(List<Heading> outline, List<List<Mark>> marks) {
    public static final Survey EMPTY = new Survey(List.of(), List.of());

    /** The columns of a constant, an enum or a member of one; or else of a variable of an enclosing function. */
    public record Mark(int start, int end, boolean isConstant) {}

    static Survey of(Study study, Meanings meanings) {
        List<List<Mark>> marks = new ArrayList<>();
        for (Name name : study.nodes.all(Name.class)) {
            Mention mention = new Mention(study, name);
            boolean free = study.isFree(name);
            if (mention.isWritten() && (free || isConstant(mention, meanings))) {
                Position start = mention.place().start();
                while (marks.size() <= start.line()) {
                    marks.add(new ArrayList<>(0));
                }
                marks.get(start.line())
                        .add(new Mark(
                                start.column(), start.column() + name.text().length(), !free));
            }
        }
        return new Survey(study.draft.summary(study.script).headings(), marks);
    }

    private static boolean isConstant(Mention mention, Meanings meanings) {
        Study study = mention.study();
        Field field = mention.field();
        if (field != null) {
            return field.receiver() instanceof Name owner
                    && study.nodes.callOf(field) == null
                    && isConstant(new Mention(study, owner), meanings);
        }
        Name name = (Name) mention.node();
        Symbol symbol = study.resolution.find(name);
        if (symbol == null) {
            return mention.parent() instanceof Enumerator
                    || (mention.isUse() && meanings.constants.count(name.text()) > 0);
        } else if (symbol.declaration() instanceof Name declaration) {
            Declared declared = new Declared(study, declaration);
            return declared.definer() instanceof Enumeration
                    || (declared.definer() instanceof Constant
                            && Role.CONSTANT.holding(declared.value()) == Role.CONSTANT);
        }
        // To the compiler every import is a constant, but to a reader only those that are named like one.
        return symbol.kind() == Symbol.Kind.EXTERNAL && Forms.isNamedLikeConstant(name);
    }
}
