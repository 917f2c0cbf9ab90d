package nuthatch.debugger.lab.picture;

/** A variable, a field, a slot or an element. */
public record ShownEntry(String name, ShownValue value) {}
