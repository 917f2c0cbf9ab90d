package nuthatch.vm.dagor.blk;

import java.util.List;
import nuthatch.vm.stdlib.text.NumberParser;
import org.jspecify.annotations.Nullable;

/**
 * A name that edits what has been read so far, such as {@code @override:wheel[2]}.
 *
 * @param verb up to and with the colon, if there is one
 * @param argument all after the colon
 */
record Directive(String verb, String argument) {
    static final String OVERRIDE = "@override:";
    static final String DELETE = "@delete:";
    static final String DELETE_ALL = "@delete-all:";
    static final String CLONE_LAST = "@clone-last:";
    static final String OVERRIDE_LAST = "@override-last";
    static final String DELETE_LAST = "@delete-last";

    static Directive of(String name) {
        int end = name.contains(":") ? name.indexOf(':') + 1 : name.length();
        return new Directive(name.substring(0, end), name.substring(end));
    }

    /** The name of the entry that is meant. */
    String target() {
        return argument.contains("[") ? argument.substring(0, argument.indexOf('[')) : argument;
    }

    /** Which of the entries of that name, from 1. An override can count from the end, with -1. */
    int ordinal() {
        return argument.contains("[")
                ? (int) NumberParser.toInteger(argument.substring(argument.indexOf('[') + 1), 10)
                        .orElse(0)
                : 1;
    }

    <T extends BlkEntry> @Nullable T find(BlkEntries<T> entries) {
        List<T> namesakes = entries.named(target());
        int ordinal = ordinal();
        long index = ordinal < 0 && verb.equals(OVERRIDE) ? namesakes.size() + ordinal : ordinal - 1L;
        return index >= 0 && index < namesakes.size() ? namesakes.get((int) index) : null;
    }

    /** Names the target in a message. */
    String describe(String kind) {
        return verb.equals(OVERRIDE)
                ? kind + " <" + target() + "> (ordinal " + ordinal() + ") for override"
                : kind + " " + target() + " (ordinal " + ordinal() + ") for deletion";
    }
}
