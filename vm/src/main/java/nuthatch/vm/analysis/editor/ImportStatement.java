package nuthatch.vm.analysis.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * A statement at the top level of a script that gives names to a module or to its exports.
 *
 * @param names for each name that it binds, the export that this stands for, or {@link #WHOLE}
 */
record ImportStatement(String module, Form form, Map<String, String> names, Span span) {
    /** In place of the name of an export, stands for the module itself. */
    static final String WHOLE = "";

    static final String WILDCARD = "*";

    enum Form {
        /** {@code from "module" import a} or {@code import "module" as m}. */
        IMPORT,
        /** {@code let { a } = require("module")} or {@code let m = require("module")}. */
        REQUIRE
    }

    /** In the order of the source, without the late imports that Quirrel ignores. */
    static List<ImportStatement> in(Script script) {
        List<ImportStatement> found = new ArrayList<>();
        int importsInForce = Imports.of(script).size();
        for (Statement statement : script.statements()) {
            ImportStatement known = (statement instanceof Import && importsInForce-- <= 0) ? null : of(statement);
            if (known != null) {
                found.add(known);
            }
        }
        return List.copyOf(found);
    }

    /** Null for a statement of any other kind. */
    static @Nullable ImportStatement of(Statement statement) {
        Map<String, String> names = new HashMap<>();
        Node request = null;
        if (statement instanceof Import list) {
            request = list;
            if (list.names().isEmpty()) {
                names.put(Imports.boundName(list), WHOLE);
            }
            for (Imported name : list.names()) {
                names.put(Imports.boundName(name), name.name().text());
            }
        } else if (statement instanceof Destructure list && list.pattern().shape() == Pattern.Shape.TABLE) {
            request = list.value();
            for (Variable part : list.pattern().variables()) {
                names.put(part.name().text(), part.name().text());
            }
        } else if (statement instanceof Declare declare && declare.variables().size() == 1) {
            request = declare.variables().get(0).value();
            names.put(declare.variables().get(0).name().text(), WHOLE);
        }
        String module = ModuleRequest.moduleNamedBy(request);
        Form form = statement instanceof Import ? Form.IMPORT : Form.REQUIRE;
        return module == null ? null : new ImportStatement(module, form, Map.copyOf(names), statement.span());
    }

    boolean binds(String name) {
        return names.containsKey(name);
    }

    /** The shortest statement that spells out one of its names and binds it as this does. */
    String codeFor(String name) {
        String export = requireNonNull(names.get(name));
        String quoted = '"' + module + '"';
        if (form == Form.REQUIRE) {
            return "let " + (export.equals(WHOLE) ? name : "{" + name + "}") + " = require(" + quoted + ")";
        } else if (export.equals(WHOLE)) {
            return "import " + quoted + " as " + name;
        }
        return "from " + quoted + " import " + export + (name.equals(export) ? "" : " as " + name);
    }

    boolean isOfWholeModule() {
        return names.containsValue(WHOLE);
    }
}
