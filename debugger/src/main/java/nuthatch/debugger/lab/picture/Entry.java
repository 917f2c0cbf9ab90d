package nuthatch.debugger.lab.picture;

/** A variable, a field, a slot or an element. */
public record Entry(String name, Value value) {}
