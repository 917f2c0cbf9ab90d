package nuthatch.debugger.lab.paths.parse;

import java.util.Optional;
import nuthatch.debugger.lab.paths.code.HostVariable;

/**
 * What a declarator says, with the type before it.
 *
 * @param name the node of the name; empty if there is none
 * @param function the part with the parameters, if it declares a function or looks so
 * @param length of an array, if it is written
 */
record DeclaredName(
        ParseNode name,
        String type,
        boolean isReference,
        boolean isConstant,
        Optional<ParseNode> function,
        Optional<ParseNode> length,
        Optional<ParseNode> value) {

    static DeclaredName of(ParseNode declaration, ParseNode declarator, ExpandedText text) {
        String type = lastWord(declaration.get("type"), text);
        boolean isConstant = declaration.children().stream()
                .anyMatch(child ->
                        child.is("type_qualifier") && text.textOf(child).startsWith("const"));
        boolean isReference = false;
        Optional<ParseNode> function = Optional.empty();
        Optional<ParseNode> length = Optional.empty();
        Optional<ParseNode> value = declarator.find("value");
        ParseNode node = declarator;
        while (node.type().endsWith("_declarator") && !node.is("structured_binding_declarator")) {
            if (node.type().endsWith("function_declarator")) {
                function = Optional.of(node);
            } else if (node.type().endsWith("reference_declarator")) {
                isReference = true;
            } else if (node.type().endsWith("array_declarator")) {
                length = node.find("size");
                type += "*";
            } else if (node.type().endsWith("pointer_declarator")) {
                // What follows the parameters makes a pointer to a function, which is a variable.
                function = Optional.empty();
                isConstant &= type.endsWith("*");
                type += "*";
            }
            boolean wraps = node.is("reference_declarator")
                    || node.is("parenthesized_declarator")
                    || node.is("variadic_declarator");
            node = wraps ? node.last() : node.get("declarator");
        }
        type = type.equals("SQVM*") ? HostVariable.VM_TYPE : type;
        return new DeclaredName(node, type, isReference && !isConstant, isConstant, function, length, value);
    }

    /** The {@code c} of {@code a::b<T>::c<U>}. */
    static String lastWord(ParseNode name, ExpandedText text) {
        ParseNode node = name;
        for (Optional<ParseNode> inner = node.find("name"); inner.isPresent(); inner = node.find("name")) {
            node = inner.get();
        }
        return node.is("dependent_name") || node.is("dependent_type")
                ? lastWord(node.last(), text)
                : node.type().endsWith("_specifier") && node.find("body").isPresent()
                        ? ""
                        : text.textOf(node).replace(" ", "");
    }

    /** The {@code b} of the same, or empty. */
    static String scope(ParseNode name, ExpandedText text) {
        String scope = "";
        for (ParseNode node = name; node.is("qualified_identifier"); node = node.get("name")) {
            scope = lastWord(node.get("scope"), text);
        }
        return scope;
    }
}
