package nuthatch.debugger.lab.paths.parse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.paths.code.ClassDefinition;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostFile;
import nuthatch.debugger.lab.paths.code.HostStatement;

/** Finds the functions, classes and constants of a file. */
final class FileLowering {
    private static final Pattern API_CALL = Pattern.compile("\\b(sq\\w+) \\((?!\\s*(?:HSQ|SQ|const |void |\\)))");

    final ExpandedText text;
    /** The declared lengths of arrays, by the key of a variable or the name of a field. */
    final Map<String, HostExpression> lengths = new HashMap<>();

    private final String source;
    private final List<FunctionDefinition> functions = new ArrayList<>();
    private final Map<String, ClassDefinition> classes = new HashMap<>();
    private final Map<String, HostExpression> constants = new HashMap<>();
    private final Set<String> ambiguous = new HashSet<>();
    private final Map<String, List<String>> enumerations = new HashMap<>();
    private final Map<String, String> globals = new HashMap<>();
    private final BitSet inFunctions = new BitSet();

    FileLowering(String source, ExpandedText text) {
        this.source = source;
        this.text = text;
    }

    HostFile lower(ParseNode root) {
        visit(root, "");
        constants.keySet().removeAll(ambiguous);
        functions.sort(Comparator.comparingInt(function -> function.at().id()));
        return new HostFile(source, List.copyOf(functions), classes, constants, enumerations, globals, strays());
    }

    /** The first API call of each stretch between functions. */
    private List<Extent> strays() {
        List<Extent> strays = new ArrayList<>();
        Matcher call = API_CALL.matcher(text.text());
        int from = 0;
        while (from >= 0 && call.find(from)) {
            from = call.end();
            if (!inFunctions.get(call.start()) && Catalogue.standard().function(call.group(1)) != null) {
                strays.add(text.extent(call.start(), call.end(1)));
                from = inFunctions.nextSetBit(from);
            }
        }
        return strays;
    }

    /** Takes in the definitions in a node that is outside any function, or that defines a type inside one. */
    void visit(ParseNode node, String owner) {
        switch (node.type()) {
            case "function_definition" -> function(node, owner);
            case "class_specifier", "struct_specifier", "union_specifier" -> type(node);
            case "enum_specifier" -> enumeration(node);
            case "lambda_expression" -> outside(owner).lower(node);
            case "declaration" -> {
                visit(node.get("type"), owner);
                node.all("declarator").forEach(declarator -> global(DeclaredName.of(node, declarator, text)));
            }
            default -> node.children().forEach(child -> visit(child, owner));
        }
    }

    private ExpressionLowering outside(String owner) {
        return new ExpressionLowering(this, new LocalScope(owner, null));
    }

    private void global(DeclaredName declared) {
        if (declared.function().isPresent()) {
            return;
        }
        String name = DeclaredName.lastWord(declared.name(), text);
        globals.put(name, declared.type());
        declared.value().map(outside("")::lower).ifPresent(value -> {
            if (declared.isConstant()
                    || value instanceof HostExpression.Items
                    || value instanceof HostExpression.Lambda) {
                constant(name, value);
            }
        });
    }

    private void constant(String name, HostExpression value) {
        if (constants.put(name, value) != null) {
            ambiguous.add(name);
        }
    }

    private void enumeration(ParseNode node) {
        List<String> names = new ArrayList<>();
        HostExpression next = new HostExpression.Constant(text.extentOf(node), 0);
        for (ParseNode enumerator : node.get("body").parts()) {
            String name = text.textOf(enumerator.get("name"));
            HostExpression value =
                    enumerator.find("value").map(outside("")::lower).orElse(next);
            constant(name, value);
            names.add(name);
            enumerations.put(name, names);
            next = value instanceof HostExpression.Constant known
                    ? new HostExpression.Constant(value.at(), known.value() + 1)
                    : new HostExpression.Binary(
                            value.at(),
                            "+",
                            new HostExpression.Name(value.at(), "", name),
                            new HostExpression.Constant(value.at(), 1));
        }
    }

    private void type(ParseNode node) {
        if (node.find("body").isEmpty()) {
            return;
        }
        String name = DeclaredName.lastWord(node.get("name"), text);
        List<ClassDefinition.Field> fields = new ArrayList<>();
        Set<String> methods = new HashSet<>();
        for (ParseNode written : node.get("body").children()) {
            ParseNode member = written.is("template_declaration") ? written.last() : written;
            for (ParseNode declarator : member.all("declarator")) {
                DeclaredName declared = DeclaredName.of(member, declarator, text);
                String word = DeclaredName.lastWord(declared.name(), text);
                if (declared.function().isPresent()) {
                    methods.add(word);
                    continue;
                }
                declared.length()
                        .ifPresent(length -> lengths.put(word, outside(name).lower(length)));
                // With more semicolons it is a function that the parser has taken for a field.
                if (text.text().indexOf(';', member.start()) >= member.end() - 1) {
                    inFunctions.set(member.start(), member.end());
                }
                Optional<HostExpression> value = valueAfter(member, declarator).map(outside(name)::single);
                if (declared.isConstant()
                        && value.isPresent()
                        && member.ofType("storage_class_specifier").isPresent()) {
                    constant(word, value.get());
                } else {
                    fields.add(new ClassDefinition.Field(word, declared.type(), value));
                }
            }
            visit(member.is("field_declaration") ? member.get("type") : member, name);
        }
        List<String> bases = node.ofType("base_class_clause").stream()
                .flatMap(clause -> clause.parts().stream())
                .filter(base -> !base.is("access_specifier"))
                .map(base -> DeclaredName.lastWord(base, text))
                .toList();
        classes.put(name, new ClassDefinition(name, bases, fields, methods));
    }

    private static Optional<ParseNode> valueAfter(ParseNode member, ParseNode declarator) {
        return member.children().stream()
                .filter(child -> child.start() >= declarator.end())
                .findFirst()
                .filter(next -> next.field().equals("default_value"));
    }

    private void function(ParseNode node, String around) {
        DeclaredName declared = DeclaredName.of(node, node.get("declarator"), text);
        ParseNode body = node.ofType("try_statement").orElse(node.get("body"));
        if (declared.function().isEmpty() && !declared.name().is("operator_cast")) {
            // An unknown macro has made a class or a namespace look like a function.
            visit(body, DeclaredName.lastWord(declared.name(), text));
        } else if (!body.isEmpty()) {
            String scope = DeclaredName.scope(declared.name(), text);
            String name =
                    declared.name().is("operator_cast") ? "operator" : DeclaredName.lastWord(declared.name(), text);
            define(node, new LocalScope(scope.isEmpty() ? around : scope, null), name, declared, body);
        }
    }

    /** Lowers a lambda, whose captures are already in its scope. */
    FunctionDefinition lambda(ParseNode node, LocalScope scope) {
        var declared = new DeclaredName(
                node.get("captures"),
                "auto",
                false,
                false,
                node.find("declarator"),
                Optional.empty(),
                Optional.empty());
        return define(node, scope, FunctionDefinition.LAMBDA, declared, node.get("body"));
    }

    private FunctionDefinition define(
            ParseNode node, LocalScope scope, String name, DeclaredName declared, ParseNode body) {
        var expressions = new ExpressionLowering(this, scope);
        List<FunctionDefinition.Parameter> parameters = new ArrayList<>();
        for (ParseNode parameter :
                declared.function().map(part -> part.get("parameters").parts()).orElse(List.of())) {
            DeclaredName word = DeclaredName.of(parameter, parameter.get("declarator"), text);
            if (!word.type().equals("void")) {
                parameters.add(new FunctionDefinition.Parameter(
                        expressions.declare(word, parameter.start()),
                        parameter.find("default_value").map(expressions::lower)));
            }
        }
        String result = declared.function()
                .flatMap(part -> part.ofType("trailing_return_type"))
                .map(ParseNode::last)
                .map(type -> DeclaredName.of(type, type.get("declarator"), text).type())
                .orElse(declared.type().isEmpty() ? "void" : declared.type());
        var statements = new StatementLowering(this, scope, expressions);
        HostStatement.Block block = statements.body(node.ofType("field_initializer_list"), body);
        var function = new FunctionDefinition(
                scope.owner,
                name,
                text.extentOf(declared.name()),
                result,
                parameters,
                block,
                scope.uses(),
                statements.obstacle());
        functions.add(function);
        inFunctions.set(node.start(), node.end());
        return function;
    }
}
