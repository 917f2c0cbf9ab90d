package nuthatch.ide.lab.model;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/** A program of the user's own. This is a stored format. */
record OwnProgram(String name, String text) {
    static final String TABLE = "labPrograms";

    OwnProgram {
        requireNonNull(name);
        requireNonNull(text);
    }

    /** If its name is taken, it gets a number. */
    OwnProgram among(Collection<OwnProgram> others) {
        Set<String> taken = others.stream().map(OwnProgram::name).collect(Collectors.toSet());
        String free = name;
        for (int number = 2; taken.contains(free); number++) {
            free = name.replaceFirst("(\\.[^.]*)?$", "-" + number + "$1");
        }
        return new OwnProgram(free, text);
    }
}
