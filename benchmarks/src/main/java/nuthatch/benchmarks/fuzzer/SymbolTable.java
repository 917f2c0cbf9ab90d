package nuthatch.benchmarks.fuzzer;

import java.util.ArrayList;
import java.util.List;

/** The variables that are in scope at a point of a program, with the types that the grammar has given them. */
final class SymbolTable {
    /** A type that ends in {@code !} is that of a variable which may be assigned. */
    record Entry(String name, String type) {}

    private final List<Entry> entries = new ArrayList<>();

    void add(Entry entry) {
        entries.add(entry);
    }

    void removeAll(List<Entry> leaving) {
        entries.removeAll(leaving);
    }

    int size() {
        return entries.size();
    }

    /** Forgets all that has been added since it had this size. */
    void truncate(int size) {
        entries.subList(size, entries.size()).clear();
    }

    /** The oldest comes first. */
    List<String> namesOf(String type) {
        String assignable = type + "!";
        return entries.stream()
                .filter(entry -> entry.type().equals(type) || entry.type().equals(assignable))
                .map(Entry::name)
                .toList();
    }
}
