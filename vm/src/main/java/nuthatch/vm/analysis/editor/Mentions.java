package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Base;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.Words;
import org.jspecify.annotations.Nullable;

/**
 * Where the names of a script are, and what the syntax says of each. That is mostly enough to find the usages of
 * another script's name without parsing this one again. It takes four bytes a name, since the names themselves are
 * looked up in the text.
 */
final class Mentions {
    /** Where several fit one place, the first holds. */
    enum Role {
        /** An {@link ImportStatement} binds it here. */
        IMPORT,
        /** Only resolving the script can tell what it means. */
        UNCLEAR,
        /** The script declares it here, with a meaning of its own. */
        DECLARATION,
        /** It is a field of the name before it. */
        FIELD,
        /** It is a new key of a table, class or enum. */
        KEY,
        /** It is looked up in the scopes around it. */
        USE
    }

    /** @param receiver that of a {@link Role#FIELD}; else empty */
    record Mention(int offset, Role role, String receiver) {}

    private static final List<Role> ROLES = List.of(Role.values());
    private static final int ROLE_BITS = 3;

    private final String code;

    /** Each is an offset with a role in its low bits, in the order of the text. Null if nothing is known. */
    private final int @Nullable [] entries;

    private Mentions(String code, int @Nullable [] entries) {
        this.code = code;
        this.entries = entries;
    }

    /** Every match in the text counts as {@link Role#UNCLEAR}. */
    static Mentions unknown(Script script) {
        return new Mentions(script.source().code(), null);
    }

    /** Not so in a script with a syntax error. */
    boolean areKnown() {
        return entries != null;
    }

    /** In the order of the text. */
    List<Mention> of(String name) {
        List<Mention> found = new ArrayList<>();
        for (int at = code.indexOf(name); at >= 0; at = code.indexOf(name, at + 1)) {
            if (entries == null) {
                return List.of(new Mention(at, Role.UNCLEAR, ""));
            }
            int index = Arrays.binarySearch(entries, at << ROLE_BITS);
            index = index < 0 ? -index - 1 : index;
            if (index < entries.length && entries[index] >> ROLE_BITS == at && endOfWord(at) <= at + name.length()) {
                Role role = ROLES.get(entries[index] & ((1 << ROLE_BITS) - 1));
                found.add(new Mention(at, role, role == Role.FIELD ? wordAt(entries[index - 1] >> ROLE_BITS) : ""));
            }
        }
        return found;
    }

    private String wordAt(int start) {
        return code.substring(start, endOfWord(start));
    }

    private int endOfWord(int start) {
        int end = start;
        while (end < code.length() && Words.continuesWord(code.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Is shown every node of one script. */
    static final class Builder {
        private final Script script;
        private final BitSet importStarts = new BitSet();
        private int[] entries = new int[256];
        private int count;

        Builder(Script script, List<ImportStatement> imports) {
            this.script = script;
            imports.forEach(statement -> importStarts.set(statement.span().start()));
        }

        void visit(Node node) {
            if (node instanceof Name) {
                add(node, Role.USE);
            } else if (node instanceof Field field) {
                boolean plain = field.receiver() instanceof Name && !field.typeMethod();
                add(field.name(), plain ? Role.FIELD : Role.UNCLEAR);
                if (field.name().text().equals("__update")) {
                    add(field.receiver(), Role.UNCLEAR);
                }
            } else if (node instanceof Index index && index.key() instanceof Literal) {
                add(index.key(), Role.UNCLEAR);
            } else if (node instanceof Assignment assignment) {
                Expression target = Forms.bare(assignment.target());
                add(target instanceof Field field ? field.name() : target, Role.UNCLEAR);
            } else if (node instanceof Base) {
                // In another version of the language it is a name.
                add(node.span().start(), Role.UNCLEAR);
            } else if (!(node instanceof Literal)) {
                visitDeclaration(node);
            }
        }

        private void visitDeclaration(Node node) {
            if (node instanceof Variable variable) {
                add(variable.name(), Role.DECLARATION);
            } else if (node instanceof FunctionLiteral function) {
                add(function.writtenName(), Role.DECLARATION);
            } else if (node instanceof Constant constant) {
                add(constant.name(), Role.DECLARATION);
            } else if (node instanceof Enumeration enumeration) {
                add(enumeration.name(), Role.DECLARATION);
            } else if (node instanceof Catch clause) {
                add(clause.variable(), Role.DECLARATION);
            } else if (node instanceof Enumerator member) {
                add(member.name(), Role.KEY);
            } else if (node instanceof Declare declare && roleIn(declare) == Role.IMPORT) {
                add(declare.variables().get(0).name(), Role.IMPORT);
            } else if (node instanceof Destructure list && list.pattern().shape() == Pattern.Shape.TABLE) {
                list.pattern().variables().forEach(part -> add(part.name(), roleIn(list)));
            } else if (node instanceof Import list) {
                add(list.alias(), roleIn(list));
                for (Imported name : list.names()) {
                    add(name.name(), name.alias() == null ? roleIn(list) : Role.UNCLEAR);
                    add(name.alias(), roleIn(list));
                }
            }
        }

        private Role roleIn(Statement statement) {
            return importStarts.get(statement.span().start()) ? Role.IMPORT : Role.UNCLEAR;
        }

        /** Takes only names and strings. */
        private void add(@Nullable Node node, Role role) {
            String text = node == null ? "" : Occurrence.textOf(node);
            if (node != null && !text.isEmpty()) {
                int start = Occurrence.startOf(node, text);
                if (script.source().code().startsWith(text, start)) {
                    add(start, role);
                }
            }
        }

        private void add(int offset, Role role) {
            if (count == entries.length) {
                entries = Arrays.copyOf(entries, 2 * count);
            }
            entries[count++] = offset << ROLE_BITS | ROLES.indexOf(role);
        }

        Mentions build() {
            String code = script.source().code();
            if (!script.diagnostics().isEmpty() || code.length() > Integer.MAX_VALUE >> ROLE_BITS) {
                return unknown(script);
            }
            Arrays.sort(entries, 0, count);
            int kept = 0;
            for (int index = 0; index < count; index++) {
                if (kept == 0 || entries[kept - 1] >> ROLE_BITS != entries[index] >> ROLE_BITS) {
                    entries[kept++] = entries[index];
                }
            }
            return new Mentions(code, Arrays.copyOf(entries, kept));
        }
    }
}
