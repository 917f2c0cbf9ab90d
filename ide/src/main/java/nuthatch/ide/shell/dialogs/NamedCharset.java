package nuthatch.ide.shell.dialogs;

import java.nio.charset.Charset;
import java.util.List;

/** An encoding that the user can pick, with what it is used for. */
record NamedCharset(Charset charset, String use) {
    private static final List<String> OFFERED = List.of(
            "windows-1252 Western European",
            "windows-1251 Cyrillic",
            "UTF-16LE Windows Unicode",
            "UTF-16BE Unicode, high byte first",
            "UTF-8 Unicode",
            "windows-1250 Central European",
            "windows-1253 Greek",
            "windows-1254 Turkish",
            "windows-1255 Hebrew",
            "windows-1256 Arabic",
            "windows-1257 Baltic",
            "KOI8-R Cyrillic, Unix",
            "IBM866 Cyrillic, DOS",
            "windows-31j Japanese, Shift JIS",
            "EUC-JP Japanese, Unix",
            "GB18030 Simplified Chinese",
            "Big5 Traditional Chinese",
            "EUC-KR Korean",
            "ISO-8859-1 Latin-1, which takes any byte");

    /** Those that this Java has. */
    static List<NamedCharset> offered() {
        return OFFERED.stream()
                .map(entry -> entry.split(" ", 2))
                .filter(parts -> Charset.isSupported(parts[0]))
                .map(parts -> new NamedCharset(Charset.forName(parts[0]), parts[1]))
                .toList();
    }

    @Override
    public String toString() {
        return use + " (" + charset + ")";
    }
}
