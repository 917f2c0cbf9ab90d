package nuthatch.debugger.lab.paths.code;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A function, a method or a lambda. That of a constructor begins by assigning to the fields that it initializes.
 *
 * @param owner the class or namespace before its name, or the class around it; or empty
 * @param at where its name is
 * @param result as the type of a {@link HostVariable}; {@code void} for a constructor or a destructor
 * @param obstacle why its body cannot be followed, if it cannot
 */
public record FunctionDefinition(
        String owner,
        String name,
        Extent at,
        String result,
        List<Parameter> parameters,
        HostStatement.Block body,
        Uses uses,
        Optional<Obstacle> obstacle) {
    /** The name of every lambda. */
    public static final String LAMBDA = "lambda";

    public record Parameter(HostVariable variable, Optional<HostExpression> fallback) {}

    /**
     * The names in a body.
     *
     * @param called those that it calls, and the types of its variables
     * @param returned those whose result it returns at once
     * @param mentioned those that it uses in any other way
     */
    public record Uses(Set<String> called, Set<String> returned, Set<String> mentioned) {}

    public String title() {
        return owner.isEmpty() || isLambda() ? name : owner + "::" + name;
    }

    public boolean isLambda() {
        return name.equals(LAMBDA);
    }

    public List<String> parameterKeys() {
        return parameters.stream().map(parameter -> parameter.variable().key()).toList();
    }

    public boolean takes(int arguments) {
        return arguments == parameters.size()
                || (arguments < parameters.size()
                        && parameters.get(arguments).fallback().isPresent());
    }

    /** The closing brace. */
    public Extent end() {
        return new Extent(body.at().end() - 1, body.at().end(), Integer.MAX_VALUE);
    }
}
