package nuthatch.debugger.lab.syntax;

import java.util.Optional;

/** What to write instead of the words that real hosts use and that the Lab does not have. */
public final class UnsupportedWords {
    private UnsupportedWords() {}

    /** A sentence, if there is something particular to say of a keyword, a directive or a name. */
    public static Optional<String> insteadOf(String word) {
        if (word.startsWith("Sqrat::")) {
            return Optional.of("The Lab shows the C API that Sqrat wraps: write the `sq_` calls themselves.");
        }
        return Optional.ofNullable(
                switch (word) {
                    case "class" -> "Write a plain `struct` with the fields, and its methods as functions.";
                    case "this" -> "Pass the members that the function uses as parameters.";
                    case "enum" -> "Write a `const int` for each name.";
                    case "new", "delete", "malloc", "free", "sq_malloc", "sq_free" ->
                        "Use a `static` variable, or the memory that `sq_newuserdata` gives.";
                    case "goto" -> "Use `if` and `return`, with a copy of the code at the label.";
                    case "try", "catch", "throw" -> "Return a status, as the API does.";
                    case "template", "typename", "decltype" -> "Write the code for one type.";
                    case "const_cast", "dynamic_cast" -> "Write a cast as C does: `(Type *)value`.";
                    case "and", "or", "not" -> "Write `&&`, `||` or `!`.";
                    case "#define" -> "Write a constant or a function.";
                    case "#if", "#ifdef", "#ifndef", "#elif", "#else", "#endif" ->
                        "Keep only the branch that you build.";
                    case "SQChar" -> "It is Squirrel's, and Quirrel has dropped it: write `char`.";
                    case "_SC" -> "It is Squirrel's, and Quirrel has dropped it: write the plain string.";
                    case "sq_compilebuffer" -> "Quirrel calls it `sq_compile`.";
                    case "sqstd_throwerrorf" -> "Call `sq_throwerror` with a fixed text.";
                    case "sqstd_pushstringf" -> "Call `sq_pushstring` with a fixed text.";
                    case "snprintf", "sprintf", "strcpy", "strncpy", "strcat", "std::to_string" ->
                        "Use a fixed text, or join the parts in a `std::string`.";
                    case "memcpy", "memset" -> "Assign the struct, or each of its fields.";
                    case "std::cout", "std::cerr", "cout", "cerr" -> "Print with `printf`.";
                    case "std::string_view", "eastl::string", "eastl::string_view" -> "Write `std::string`.";
                    default -> null;
                });
    }
}
