package nuthatch.debugger.lab.syntax;

import java.util.Set;

/** The reserved words of C++. */
public final class Keywords {
    /** Those that the subset has. */
    public static final Set<String> SUPPORTED = words("""
        bool break case char const continue default do double else false float for if inline int long nullptr
        reinterpret_cast return short signed sizeof static static_cast struct switch true typedef unsigned void while""");

    private static final Set<String> OTHERS = words("""
        alignas alignof and and_eq asm auto bitand bitor catch char16_t char32_t class compl const_cast constexpr decltype
        delete dynamic_cast enum explicit export extern friend goto mutable namespace new noexcept not not_eq operator
        or or_eq private protected public register static_assert template this thread_local throw try typeid typename
        union using virtual volatile wchar_t xor xor_eq""");

    private Keywords() {}

    static boolean isReserved(String word) {
        return SUPPORTED.contains(word) || OTHERS.contains(word);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
