package nuthatch.debugger.lab.paths.code;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A class or a struct.
 *
 * @param methods the names of all that it declares, with a body or not
 */
public record ClassDefinition(String name, List<String> bases, List<Field> fields, Set<String> methods) {
    public record Field(String name, String type, Optional<HostExpression> value) {}

    public Optional<Field> field(String field) {
        return fields.stream().filter(own -> own.name().equals(field)).findFirst();
    }
}
