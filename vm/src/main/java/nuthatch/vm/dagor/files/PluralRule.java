package nuthatch.vm.dagor.files;

/** How the engine chooses among the forms of a word in a family of languages. */
enum PluralRule {
    /** Always the last form. */
    NONE,
    ONE_OTHER,
    EAST_SLAVIC,
    POLISH,
    CZECH,
    ROMANIAN,
    ARABIC;

    static PluralRule of(String language) {
        return switch (language) {
            case "English", "French", "Italian", "German", "Spanish" -> ONE_OTHER;
            case "Turkish", "Portuguese", "Hungarian", "Georgian", "Greek" -> ONE_OTHER;
            case "Russian", "Ukrainian", "Belarusian", "Serbian", "Croatian" -> EAST_SLAVIC;
            case "Polish" -> POLISH;
            case "Czech" -> CZECH;
            case "Romanian" -> ROMANIAN;
            case "Arabic" -> ARABIC;
            default -> NONE;
        };
    }

    /** The index of the form for a count. A text with fewer forms uses its last. */
    int form(int count) {
        int units = count % 10;
        int tens = count % 100;
        boolean few = between(units, 2, 4) && !between(tens, 12, 14);
        return switch (this) {
            case NONE -> Integer.MAX_VALUE;
            case ONE_OTHER -> count == 1 ? 0 : 1;
            case EAST_SLAVIC -> ofThree(units == 1 && tens != 11, few);
            case POLISH -> ofThree(count == 1, few);
            case CZECH -> ofThree(count == 1, between(count, 2, 4));
            case ROMANIAN -> ofThree(count == 1, count == 0 || between(tens, 1, 19));
            case ARABIC -> between(count, 0, 2) ? count : 3 + ofThree(between(tens, 3, 10), tens > 10);
        };
    }

    private static int ofThree(boolean first, boolean second) {
        return first ? 0 : second ? 1 : 2;
    }

    private static boolean between(int number, int least, int most) {
        return number >= least && number <= most;
    }
}
