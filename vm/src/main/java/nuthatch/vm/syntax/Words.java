package nuthatch.vm.syntax;

/** What names and keywords are made of, which is all ASCII. */
public final class Words {
    private Words() {}

    public static boolean isWord(String text) {
        return !text.isEmpty() && startsWord(text.charAt(0)) && text.chars().allMatch(Words::continuesWord);
    }

    static boolean startsWord(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    public static boolean continuesWord(int c) {
        return startsWord(c) || Characters.isDigit(c);
    }
}
