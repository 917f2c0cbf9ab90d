package nuthatch.vm.dagor.files;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.files.CsvReader.Row;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** A CSV file of texts: its header names the languages, and each further row has a key and its text in each of them. */
final class TranslationFile {
    private static final int MAX_KEY_LENGTH = 255;

    private final Fiber fiber;
    private final String name;
    private final CsvReader reader;
    private final List<String> header;

    private TranslationFile(Fiber fiber, String name, String text) {
        this.fiber = fiber;
        this.name = name;
        reader = new CsvReader(text);
        header = reader.row().fields();
    }

    /** Null if it cannot be read. */
    static @Nullable TranslationFile open(Fiber fiber, Host host, String name) {
        GamePaths.checked(fiber, host, name);
        String contents = host.world().query(() -> GamePaths.read(host, name));
        if (contents == null) {
            ErrorLog.warn(fiber, name + ": the file cannot be read");
            return null;
        } else if (new Source(name, contents).isUtf16()) {
            throw new ScriptError(name + ": the text is in UTF-16; save the file as UTF-8");
        }
        TranslationFile file =
                new TranslationFile(fiber, name, ByteStrings.beforeNul(ByteStrings.withoutByteOrderMark(contents)));
        if (file.header.size() < 2) {
            ErrorLog.warn(fiber, name + ":1: no languages are named here; columns must be separated by semicolons");
        }
        return file;
    }

    /** The first column whose heading starts with the language, perhaps after a {@code <}. */
    OptionalInt columnOf(String language) {
        return IntStream.range(1, header.size())
                .filter(column -> {
                    String heading = header.get(column);
                    return heading.startsWith(language) || heading.startsWith(language, heading.indexOf('<') + 1);
                })
                .findFirst();
    }

    /** Passes on each row that has a key; false if the file is cut short. Later columns than the last are not checked. */
    boolean forEachRow(int lastColumn, Consumer<Row> action) {
        boolean hasRows = reader.hasRow();
        for (int number = 1; reader.hasRow(); number++) {
            fiber.vm().ticker().heartbeat();
            Row row = reader.row();
            String key = row.field(0);
            CsvReader.Stray stray = row.stray();
            if (key.length() > MAX_KEY_LENGTH) {
                throw new ScriptError(name + ":" + row.line() + ": a key has more than " + MAX_KEY_LENGTH + " bytes");
            } else if (stray != null && stray.column() <= lastColumn) {
                log(row, "parse error at <" + stray.excerpt() + ">, missing ';' or <CR> after field");
            }
            if (!key.isEmpty()) {
                action.accept(row);
            }
            if (!row.closed()) {
                log(row, "Non-paired quotation marks in row " + number + " (" + key + "), " + name);
                return false;
            }
        }
        return hasRows;
    }

    private void log(Row row, String message) {
        ErrorLog.add(fiber, message);
        ErrorLog.warn(fiber, name + ":" + row.line() + ": " + message);
    }
}
