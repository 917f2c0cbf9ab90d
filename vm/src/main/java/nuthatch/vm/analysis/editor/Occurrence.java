package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNullElse;

import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** A name as it is written somewhere: a {@link Name}, or a {@code Literal} for a key or a string. */
record Occurrence(ResolvedUnit unit, Node node) {
    /** Empty for what is neither a name nor a string. */
    static String textOf(Node node) {
        return node instanceof Name name ? name.text() : requireNonNullElse(Forms.stringOf(node), "");
    }

    String name() {
        return textOf(node);
    }

    /** Inside any quotes. */
    int start() {
        return startOf(node, name());
    }

    static int startOf(Node node, String text) {
        Span span = node.span();
        return span.end() - span.start() == text.length() ? span.start() : span.end() - 1 - text.length();
    }

    int end() {
        return start() + name().length();
    }

    /** Not so for a name that is missing, the {@code vargv} of {@code ...}, or a string with escapes. */
    boolean isWritten() {
        return !name().isEmpty() && unit.snapshot.code().startsWith(name(), start());
    }

    SourceRange place() {
        return new SourceRange(unit.snapshot, start(), end());
    }

    @Nullable
    Node parent() {
        return unit.nodes.parent(node);
    }

    /** The field of which it is the name. */
    @Nullable
    Field field() {
        return parent() instanceof Field field && Tree.isSame(node, field.name()) ? field : null;
    }

    /** The member of which it is the key. */
    @Nullable
    Member member() {
        return parent() instanceof Member member && Tree.isSame(node, member.key()) ? member : null;
    }

    /** The {@code { }} of which it declares a part. */
    @Nullable
    Pattern tablePattern() {
        return parent() instanceof Variable variable
                        && Tree.isSame(node, variable.name())
                        && unit.nodes.parent(variable) instanceof Pattern pattern
                        && pattern.shape() == Pattern.Shape.TABLE
                ? pattern
                : null;
    }

    /** The import in whose list it names an export. */
    @Nullable
    Import importer() {
        return parent() instanceof Imported imported && Tree.isSame(node, imported.name())
                ? (Import) unit.nodes.parent(imported)
                : null;
    }

    boolean isShorthand() {
        return parent() instanceof Member member && member.form() == Member.Form.SHORTHAND;
    }

    /** Whether it is a name that is looked up in the scopes around it. */
    boolean isUse() {
        Node parent = parent();
        Symbol symbol = node instanceof Name name ? unit.resolution.find(name) : null;
        return node instanceof Name
                && field() == null
                && !(symbol != null && Tree.isSame(node, symbol.declaration()))
                && !(parent instanceof Imported
                        || parent instanceof Import
                        || parent instanceof Enumerator
                        || parent instanceof FunctionLiteral);
    }
}
