package nuthatch.vm.analysis.editor;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import nuthatch.vm.analysis.editor.ImportStatement.Form;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Directive;
import nuthatch.vm.syntax.Statement.Empty;
import nuthatch.vm.syntax.Statement.Import;
import org.jspecify.annotations.Nullable;

/** Writes a new import as the script's others are written or, if it has none, as the project's are. */
final class ImportWriter {
    /** Many projects write {@code import} for some kinds of import and {@code require} for others. */
    private record Kind(boolean isScript, boolean isWhole) {
        static Kind of(String module, boolean isWhole) {
            return new Kind(module.endsWith(".nut"), isWhole);
        }
    }

    private final AnalysisSession session;
    private final ScriptSnapshot snapshot;
    private final String code;
    private final Script script;
    private final ProjectImports project;

    /** Up to here, the tree is that of the snapshot. No import goes later. */
    private final int limit;

    /** The script's imports above the place where the new name is needed. */
    private final Map<ImportStatement, Statement> own = new LinkedHashMap<>();

    private final Map<Kind, Form> forms = new HashMap<>();

    /**
     * @param script the tree of a text that begins as the snapshot's does
     * @param use where in the snapshot the name is needed
     */
    ImportWriter(AnalysisSession session, ScriptSnapshot snapshot, Script script, int use, ProjectImports project) {
        this.session = session;
        this.snapshot = snapshot;
        this.script = script;
        this.project = project;
        code = snapshot.code();
        int differs = Arrays.mismatch(
                code.substring(0, use).toCharArray(), script.source().code().toCharArray());
        limit = differs < 0 ? use : differs;
        Set<ImportStatement> inForce = new HashSet<>(ImportStatement.in(script));
        for (Statement statement : script.statements()) {
            ImportStatement known = statement.span().end() < limit ? ImportStatement.of(statement) : null;
            if (known != null && inForce.contains(known)) {
                own.put(known, statement);
            }
        }
    }

    /** Imports an export. It joins a list that already takes from the module, by whatever name, if there is one. */
    TextEdit addExport(String name, String module) {
        Path file = session.indexedFileOf(module, snapshot);
        for (Map.Entry<ImportStatement, Statement> each : own.entrySet()) {
            String other = each.getKey().module();
            List<? extends Node> list = ImportEdits.listOf(each.getValue());
            if (!list.isEmpty()
                    && !isOptional(each.getValue())
                    && (file == null ? other.equals(module) : file.equals(session.indexedFileOf(other, snapshot)))) {
                return join(name, list);
            }
        }
        if (formFor(module, false) == Form.IMPORT) {
            return newLine(Form.IMPORT, "from \"" + module + "\" import " + name);
        }
        Destructure model = last(Destructure.class);
        String gap = model == null
                        || Character.isWhitespace(
                                code.charAt(model.pattern().span().start() + 1))
                ? " "
                : "";
        return require("{" + gap + name + gap + "}", module);
    }

    /** Gives a name to a whole module. */
    TextEdit addModule(String name, String module) {
        return formFor(module, true) == Form.IMPORT
                ? newLine(Form.IMPORT, "import \"" + module + "\"" + (name.equals(module) ? "" : " as " + name))
                : require(name, module);
    }

    private static boolean isOptional(Statement statement) {
        return statement instanceof Destructure list
                && list.value() instanceof Call call
                && Forms.nameOf(call.callee()).equals("require_optional");
    }

    private TextEdit join(String name, List<? extends Node> list) {
        Span last = list.get(list.size() - 1).span();
        int lineStart = snapshot.lines.start(snapshot.lines.lineOf(last.start()));
        String indentation = code.substring(lineStart, last.start());
        boolean hasOwnLine = indentation.isBlank();
        boolean hasCommas = list.size() == 1
                || code.substring(list.get(list.size() - 2).span().end(), last.start())
                        .contains(",");
        String separator = hasOwnLine ? (hasCommas ? ",\n" : "\n") + indentation : hasCommas ? ", " : " ";
        // A comment stays with the name that it is about.
        return hasOwnLine && restOfLine(last.end()).contains("//")
                ? insert(last.start(), name + separator)
                : insert(last.end(), separator + name);
    }

    /** The analyzer warns of a second {@code require} of one module. */
    private Form formFor(String module, boolean isWhole) {
        boolean isRequired = own.keySet().stream()
                .anyMatch(
                        other -> other.form() == Form.REQUIRE && other.module().equals(module));
        return isRequired ? Form.IMPORT : usualForm(Kind.of(module, isWhole));
    }

    private Form usualForm(Kind kind) {
        return forms.computeIfAbsent(kind, first -> {
            Predicate<ImportStatement> alike = other -> kind.equals(Kind.of(other.module(), other.isOfWholeModule()));
            return usualForm(own.keySet(), alike)
                    .or(() -> usualForm(project.statements(), alike))
                    .or(() -> usualForm(own.keySet(), other -> true))
                    .or(() -> usualForm(project.statements(), other -> true))
                    .orElse(Form.IMPORT);
        });
    }

    /** One with {@code *} has no other form, so it shows no taste. */
    private static Optional<Form> usualForm(Collection<ImportStatement> statements, Predicate<ImportStatement> counts) {
        List<Form> seen = statements.stream()
                .filter(statement -> !statement.binds(ImportStatement.WILDCARD) && counts.test(statement))
                .map(ImportStatement::form)
                .toList();
        boolean mostlyRequired = 2 * Collections.frequency(seen, Form.REQUIRE) > seen.size();
        return seen.isEmpty() ? Optional.empty() : Optional.of(mostlyRequired ? Form.REQUIRE : Form.IMPORT);
    }

    private TextEdit require(String target, String module) {
        Statement model = last(Statement.class);
        boolean isLocal = model != null && code.startsWith("local", model.span().start());
        return newLine(Form.REQUIRE, (isLocal ? "local " : "let ") + target + " = require(\"" + module + "\")");
    }

    private <T> @Nullable T last(Class<T> kind) {
        return own.values().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .reduce((one, next) -> next)
                .orElse(null);
    }

    /** Goes after the directives and imports at the top. An {@code import} counts only before all other statements. */
    private TextEdit newLine(Form form, String statement) {
        Statement previous = null;
        for (Statement next : script.statements()) {
            boolean leads = next instanceof Directive
                    || next instanceof Import
                    || code.startsWith("@@", next.span().start())
                    || (form == Form.REQUIRE && (next instanceof Empty || ImportStatement.of(next) != null));
            if (!leads || next.span().end() >= limit) {
                break;
            }
            previous = next;
        }
        if (previous == null) {
            return insert(afterHeading(), statement + "\n");
        }
        int end = previous.span().end();
        String rest = restOfLine(end);
        String semicolon = form == Form.REQUIRE && rest.startsWith(";") ? ";" : "";
        return rest.matches("[\\s;]*(//.*)?")
                ? insert(end + rest.length(), "\n" + statement + semicolon)
                : insert(end, "\n" + statement + (rest.stripLeading().startsWith(";") ? "" : "\n"));
    }

    /** A comment that a blank line sets apart is about the file. One right above a statement is about that. */
    private int afterHeading() {
        int first = script.statements().isEmpty()
                ? limit
                : Math.min(limit, script.statements().get(0).span().start());
        int found = 0;
        Highlighter.State state = Highlighter.State.START;
        boolean commented = false;
        for (int line = 0; line < snapshot.lines.lineOf(first); line++) {
            String text = snapshot.line(line);
            state = Highlighter.lex(text, state).next();
            boolean isForTools = text.startsWith("#") || text.matches("\\s*//\\s*-file:.*");
            if (state.equals(Highlighter.State.START) && (isForTools || (commented && text.isBlank()))) {
                found = snapshot.lines.start(line + 1);
            }
            commented = !text.isBlank();
        }
        return found;
    }

    private String restOfLine(int offset) {
        return code.substring(offset, Math.max(offset, snapshot.lines.end(snapshot.lines.lineOf(offset))));
    }

    private TextEdit insert(int offset, String text) {
        return TextEdit.of(snapshot, offset, offset, text);
    }
}
