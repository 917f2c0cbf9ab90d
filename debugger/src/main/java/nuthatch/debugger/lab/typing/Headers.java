package nuthatch.debugger.lab.typing;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.syntax.Parser;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.vm.syntax.ByteStrings;

/** Which headers a program has included, directly or through another. A snippet has them all. */
final class Headers {
    private static final Set<String> OF_C = Set.of(
            "stdio.h", "string.h", "stdint.h", "stdarg.h", "stddef.h", "stdlib.h", "stdbool.h", "math.h", "assert.h");

    private final Set<String> included = new HashSet<>();
    private final boolean all;

    Headers(List<Parser.Include> includes, boolean all) {
        this.all = all;
        for (Parser.Include include : includes) {
            String header = include.header().replaceFirst("^c(\\w+)$", "$1.h");
            if (header.equals(Catalogue.MAIN_HEADER)) {
                included.addAll(List.of("stdio.h", "string.h", "stdint.h"));
            } else if (header.matches("sqstd(aux|blob|datetime|debug|io|math|string|system)\\.h")) {
                require(Catalogue.MAIN_HEADER, include.header(), include.place());
            } else if (!OF_C.contains(header)) {
                throw SourceError.outside(include.place(), "the header <" + ByteStrings.toText(include.header()) + ">");
            }
            included.add(header);
        }
    }

    boolean has(String header) {
        return all || included.contains(header);
    }

    void require(String header, String name, Place place) {
        if (!has(header)) {
            throw new SourceError(place, "`" + name + "` needs `#include <" + header + ">` above it.");
        }
    }
}
