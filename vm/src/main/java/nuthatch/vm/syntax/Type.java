package nuthatch.vm.syntax;

/** The types of Quirrel's values. */
public enum Type {
    NULL("null"),
    INTEGER("integer"),
    FLOAT("float"),
    BOOL("bool"),
    STRING("string"),
    TABLE("table"),
    ARRAY("array"),
    USERDATA("userdata"),
    CLOSURE("function"),
    NATIVE_CLOSURE("function"),
    GENERATOR("generator"),
    USERPOINTER("userdata"),
    THREAD("thread"),
    CLASS("class"),
    INSTANCE("instance"),
    WEAKREF("weakref");

    private final String scriptName;

    Type(String scriptName) {
        this.scriptName = scriptName;
    }

    /** What {@code typeof} and error messages call it. */
    public String scriptName() {
        return scriptName;
    }
}
