package nuthatch.vm.syntax;

import java.util.Set;
import nuthatch.vm.syntax.Statement.Directive;
import org.jspecify.annotations.Nullable;

/** What the directives mean. */
final class Directives {
    private static final String DEFAULT = "default:";

    private Directives() {}

    /** The name in a directive's text, without {@code default:}. */
    static String name(Lexeme directive) {
        String text = directive.text();
        return text.startsWith(DEFAULT) ? text.substring(DEFAULT.length()) : text;
    }

    /** Null if it is not one that switches features. */
    static @Nullable Directive read(Lexeme directive) {
        String name = name(directive);
        Set<Feature> features = switch (name) {
            case "strict", "relaxed" -> Set.of(Feature.FORBID_ROOT_TABLE, Feature.FORBID_DELETE_OPERATOR);
            case "forbid-root-table", "allow-root-table" -> Set.of(Feature.FORBID_ROOT_TABLE);
            case "forbid-delete-operator", "allow-delete-operator" -> Set.of(Feature.FORBID_DELETE_OPERATOR);
            case "forbid-clone-operator", "allow-clone-operator" -> Set.of(Feature.FORBID_CLONE_OPERATOR);
            case "forbid-switch-statement", "allow-switch-statement" -> Set.of(Feature.FORBID_SWITCH_STATEMENT);
            case "forbid-implicit-type-methods", "allow-implicit-type-methods" ->
                Set.of(Feature.FORBID_IMPLICIT_TYPE_METHODS);
            case "disable-optimizer", "enable-optimizer" -> Set.of(Feature.DISABLE_OPTIMIZER);
            case "allow-auto-freeze", "forbid-auto-freeze" -> Set.of(Feature.ALLOW_AUTO_FREEZE);
            case "allow-compiler-internals", "forbid-compiler-internals" -> Set.of(Feature.ALLOW_COMPILER_INTERNALS);
            default -> Set.of();
        };
        if (features.isEmpty()) {
            return null;
        }
        // A feature is named after the directive that switches it on.
        boolean on =
                name.equals("strict") || features.iterator().next().name().equalsIgnoreCase(name.replace('-', '_'));
        Set<Feature> none = Set.of();
        return new Directive(
                directive.span(),
                on ? features : none,
                on ? none : features,
                directive.text().startsWith(DEFAULT));
    }
}
