package nuthatch.debugger.lab.paths.code;

/**
 * A variable or a parameter.
 *
 * @param key its name, made unique in the file
 * @param type the last word of its type, without template arguments; with {@code *} for a pointer or an array
 * @param isReference whether assigning to it changes what it was made from
 */
public record HostVariable(String key, String type, boolean isReference) {
    public static final String VM_TYPE = "HSQUIRRELVM";

    public boolean isVm() {
        return type.equals(VM_TYPE);
    }
}
