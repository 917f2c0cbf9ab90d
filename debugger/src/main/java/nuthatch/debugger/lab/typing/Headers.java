package nuthatch.debugger.lab.typing;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.CppParser;
import nuthatch.debugger.lab.syntax.SourceError;

/**
 * Which headers a program has included, directly or through another. A snippet has them all. So has a program with
 * no {@code #include}, as manuals print one, or with a header that the Lab does not know, since that may include any.
 */
final class Headers {
    private static final Set<String> STANDARD = Set.of(
            "stdio.h",
            "string.h",
            "stdint.h",
            "stdarg.h",
            "stddef.h",
            "stdlib.h",
            "stdbool.h",
            "math.h",
            "assert.h",
            "string");

    private final Set<String> included = new HashSet<>();
    private boolean all;

    Headers(List<CppParser.Include> includes, boolean all) {
        this.all = all || includes.isEmpty();
        for (CppParser.Include include : includes) {
            String header = include.header().replaceFirst("^c(\\w+)$", "$1.h");
            if (header.equals(Catalogue.MAIN_HEADER)) {
                included.addAll(List.of("stdio.h", "string.h", "stdint.h"));
            } else if (header.matches("sqstd(aux|blob|datetime|debug|deep|io|math|string|system)\\.h")) {
                require(Catalogue.MAIN_HEADER, include.header(), include.place());
            } else if (header.equals("math.h") || header.equals("string")) {
                included.add("stdlib.h");
            } else if (!STANDARD.contains(header)) {
                this.all = true;
            }
            included.add(header);
        }
    }

    boolean has(String header) {
        return all || included.contains(header);
    }

    void require(String header, String name, HostPosition place) {
        if (!has(header)) {
            throw new SourceError(place, "`" + name + "` needs `#include <" + header + ">` above it.");
        }
    }
}
