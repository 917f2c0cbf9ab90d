package nuthatch.vm.dagor.files;

import nuthatch.vm.syntax.ByteStrings;

/** Marks with tabs where a line may be broken in a script that has no spaces, for the engine's text layout. */
enum LineBreaks {
    CHINESE("\r\n !%),.:;>?]}¢¨°·ˇˉ―‖’”„‟†‡›℃∶、。〃〆〈《「『〕〗〞︵︹︽︿﹃﹘﹚﹜！＂％＇），．：；？］｀｜｝～", "\r\n $(*,£¥·‘“〈《「『【〔〖〝﹗﹙﹛＄（．［｛￡￥"),
    JAPANESE(")]｝〕〉》」』】〙〗〟’”｠»ヽヾーァィゥェォッャュョヮヵヶぁぃぅぇぉっゃゅょゎゕゖㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ々〻‐゠–〜?!‼⁇⁈⁉・、:;,。.", "([｛〔〈《「『【〘〖〝‘“｟«");

    private static final String JAPANESE_PAUSES = "\u3000、。〉》」』】〕〗〙〛！）：";
    private static final int ZERO_WIDTH_SPACE = 0x200B;
    private static final int LAST_LATIN = 0xFF;

    /** The kinds of character in Japanese text. A word tends to end where the kind changes. */
    private enum Kind {
        HIRAGANA,
        KATAKANA,
        KANJI,
        LETTER,
        DIGIT,
        OTHER;

        static Kind of(int character) {
            int narrow = character >= '０' && character <= 'ｚ' ? character - '０' + '0' : character;
            if (narrow < 0x80) {
                return Character.isDigit(narrow) ? DIGIT : Character.isLetter(narrow) ? LETTER : OTHER;
            } else if (character >= 0x3040 && character <= 0x30FF) {
                return character < 0x30A0 ? HIRAGANA : KATAKANA;
            }
            return character >= 0x4E00 && character <= 0x9FAF ? KANJI : OTHER;
        }

        boolean endsWordBefore(Kind next) {
            return switch (this) {
                case HIRAGANA, KATAKANA, KANJI -> next != this && next != HIRAGANA && next != OTHER;
                case LETTER -> next == KATAKANA || next == KANJI;
                case DIGIT -> next == HIRAGANA || next == KATAKANA;
                case OTHER -> false;
            };
        }
    }

    private final String neverFirst;
    private final String neverLast;

    LineBreaks(String neverFirst, String neverLast) {
        this.neverFirst = neverFirst;
        this.neverLast = neverLast;
    }

    /** Takes and gives a byte string. Marks that are there already stay, but only one of each run. */
    String mark(String bytes) {
        int[] characters = ByteStrings.toText(bytes).codePoints().toArray();
        StringBuilder marked = new StringBuilder();
        for (int index = 0; index < characters.length; index++) {
            int character = characters[index];
            int previous = index == 0 ? '\t' : characters[index - 1];
            if (!isMark(previous) && !isMark(character) && allowsBreak(previous, character)) {
                marked.append('\t');
            }
            if (index == 0 || !isMark(previous) || !isMark(character)) {
                marked.appendCodePoint(character);
            }
        }
        return ByteStrings.fromText(marked.toString());
    }

    private static boolean isMark(int character) {
        return character == '\t' || character == ZERO_WIDTH_SPACE;
    }

    private boolean allowsBreak(int before, int after) {
        if (neverLast.indexOf(before) >= 0 || neverFirst.indexOf(after) >= 0) {
            return false;
        }
        return switch (this) {
            case CHINESE -> before > LAST_LATIN || after > LAST_LATIN;
            case JAPANESE ->
                JAPANESE_PAUSES.indexOf(before) >= 0 || Kind.of(before).endsWordBefore(Kind.of(after));
        };
    }
}
