package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Tree;

/**
 * What the index keeps of a script besides its text.
 *
 * @param modules those that it asks for by a literal name
 * @param globals the names of its global constants and enums
 * @param rootSlots those that it adds with {@code ::name <-}
 * @param tables the literals that it passes to functions
 */
record ScriptSummary(
        List<DocumentSymbol> symbols,
        Set<String> modules,
        List<Name> globals,
        List<Name> rootSlots,
        List<ImportStatement> imports,
        ScriptExports exports,
        Mentions mentions,
        List<PassedTable> tables) {
    static ScriptSummary of(ScriptSnapshot snapshot, Script script) {
        List<ImportStatement> imports = ImportStatement.in(script);
        Mentions.Builder mentions = new Mentions.Builder(script, imports);
        List<PassedTable> tables = new ArrayList<>();
        ScriptSummary links = empty(script);
        walk(script, node -> {
            links.note(node);
            mentions.visit(node);
            if (node instanceof Call call) {
                PassedTable.gather(call, tables::add);
            }
        });
        return new ScriptSummary(
                DocumentSymbols.of(snapshot, script),
                links.modules,
                links.globals,
                links.rootSlots,
                imports,
                ScriptExports.of(script, imports),
                mentions.build(),
                List.copyOf(tables));
    }

    /** Has only what resolving needs: the modules, the globals and the root slots. That is quicker. */
    static ScriptSummary brief(Script script) {
        ScriptSummary summary = empty(script);
        walk(script, summary::note);
        return summary;
    }

    private static ScriptSummary empty(Script script) {
        return new ScriptSummary(
                List.of(),
                new LinkedHashSet<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                List.of(),
                ScriptExports.UNKNOWN,
                Mentions.unknown(script),
                List.of());
    }

    private static void walk(Script script, Consumer<Node> visitor) {
        Tree.forEachChild(script, new Consumer<>() {
            @Override
            public void accept(Node node) {
                visitor.accept(node);
                Tree.forEachChild(node, this);
            }
        });
    }

    private void note(Node node) {
        String module = ModuleRequest.moduleNamedBy(node);
        if (module != null) {
            modules.add(module);
        } else if (node instanceof Constant constant && constant.global()) {
            globals.add(constant.name());
        } else if (node instanceof Enumeration enumeration && enumeration.global()) {
            globals.add(enumeration.name());
        } else if (node instanceof Assignment assignment
                && assignment.operator() == AssignmentOperator.NEW_SLOT
                && assignment.target() instanceof Field field
                && field.receiver() instanceof Root) {
            rootSlots.add(field.name());
        }
    }
}
