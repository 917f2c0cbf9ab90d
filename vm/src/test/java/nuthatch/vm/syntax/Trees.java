package nuthatch.vm.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Parses, shows and walks trees for the tests. */
final class Trees {
    private Trees() {}

    static Script parse(String text) {
        return Parser.parse(new Source("folder/test.nut", ByteStrings.fromText(text)), Feature.DEFAULTS);
    }

    /** Tables of cases write a line end as a pilcrow. */
    static String lines(String cell) {
        return cell.replace('¶', '\n');
    }

    static String showValid(String text) {
        Script script = parse(text);
        assertThat(script.diagnostics()).isEmpty();
        return show(script);
    }

    static String show(Script script) {
        return script.statements().stream().map(Trees::show).collect(joining("; "));
    }

    /** A node as its name and parts. Spans, and parts that are null, false, empty or of any type, are left out. */
    private static String show(Object part) {
        if (part instanceof Expression.Name name) {
            return name.text().isEmpty() ? "?" : name.text();
        } else if (part instanceof Expression.Literal literal) {
            return literal.value() instanceof String text ? '"' + text + '"' : String.valueOf(literal.value());
        } else if (part instanceof Statement.Evaluate evaluate) {
            return show(evaluate.expression());
        } else if (part instanceof Expression.Binary binary) {
            return "(" + show(binary.left()) + " " + binary.operator() + " " + show(binary.right()) + ")";
        } else if (part instanceof Collection<?> parts) {
            return parts.stream().map(Trees::show).collect(joining(" ", "[", "]"));
        } else if (!(part instanceof Node)) {
            return String.valueOf(part);
        }
        List<String> shown = new ArrayList<>();
        for (RecordComponent component : part.getClass().getRecordComponents()) {
            Object value = read(part, component);
            if (value instanceof Boolean flag) {
                shown.addAll(flag ? List.of(component.getName()) : List.of());
            } else if (value != null && !(value instanceof Span) && !value.equals(TypeMask.ANY)) {
                shown.add(show(value));
            }
        }
        shown.removeIf("[]"::equals);
        return part.getClass().getSimpleName() + "(" + String.join(" ", shown) + ")";
    }

    static List<Node> children(Node node) {
        List<Node> children = new ArrayList<>();
        for (RecordComponent component : node.getClass().getRecordComponents()) {
            Object value = read(node, component);
            if (value instanceof Node child) {
                children.add(child);
            } else if (value instanceof List<?> list) {
                list.stream().filter(Node.class::isInstance).forEach(child -> children.add((Node) child));
            }
        }
        return children;
    }

    static int depth(Node root) {
        int depth = 0;
        for (List<Node> level = children(root); !level.isEmpty(); depth++) {
            level = level.stream().flatMap(node -> children(node).stream()).toList();
        }
        return depth;
    }

    private static Object read(Object record, RecordComponent component) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError(component.toString(), failure);
        }
    }
}
