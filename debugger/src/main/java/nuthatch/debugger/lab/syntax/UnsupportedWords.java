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
                    case "class" -> "Write `struct`.";
                    case "public", "private", "protected" -> "Take it out: all of a `struct` is public.";
                    case "this" -> "Only the functions of a `struct` that is defined above have it.";
                    case "operator" -> "Write a function with a name.";
                    case "sq_malloc", "sq_free" -> "Call `malloc` and `free`.";
                    case "exit", "abort" -> "Return from `main`.";
                    case "goto" -> "Use `if` and `return`, with a copy of the code at the label.";
                    case "try", "catch", "throw" -> "Return a status, as the API does.";
                    case "template", "typename", "decltype" -> "Write the code for one type.";
                    case "const_cast", "dynamic_cast" -> "Write a cast as C does: `(Type *)value`.";
                    case "and", "or", "not" -> "Write `&&`, `||` or `!`.";
                    case "SQChar" -> "It is Squirrel's, and Quirrel has dropped it: write `char`.";
                    case "_SC" -> "It is Squirrel's, and Quirrel has dropped it: write the plain string.";
                    case "sq_compilebuffer" -> "Quirrel calls it `sq_compile`.";
                    case "std::to_string" -> "Write the number into an array of `char` with `snprintf`.";
                    case "std::cout", "std::cerr", "cout", "cerr" -> "Print with `printf`.";
                    case "std::string_view", "eastl::string", "eastl::string_view" -> "Write `std::string`.";
                    default -> null;
                });
    }
}
