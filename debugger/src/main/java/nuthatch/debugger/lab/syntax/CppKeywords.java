package nuthatch.debugger.lab.syntax;

import java.util.Set;

/** The reserved words of C++. */
public final class CppKeywords {
    /** Those that the subset has. */
    public static final Set<String> SUPPORTED = words("""
        auto bool break case char const constexpr continue default delete do double else enum explicit extern false float
            for if inline int long namespace new nullptr reinterpret_cast return short signed sizeof static static_cast struct
            switch this true typedef unsigned using void while""");

    private static final Set<String> OTHERS = words("""
        alignas alignof and and_eq asm bitand bitor catch char16_t char32_t class compl const_cast decltype dynamic_cast
            export friend goto mutable noexcept not not_eq operator or or_eq private protected public register static_assert
            template thread_local throw try typeid typename union virtual volatile wchar_t xor xor_eq""");

    private CppKeywords() {}

    static boolean isReserved(String word) {
        return SUPPORTED.contains(word) || OTHERS.contains(word);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
