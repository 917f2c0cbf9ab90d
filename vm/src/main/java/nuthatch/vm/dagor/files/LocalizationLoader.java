package nuthatch.vm.dagor.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.blk.BlkBlock;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/** Fills a VM's {@link Localization} from files. A later text replaces an earlier one of the same key. */
record LocalizationLoader(Fiber fiber, Host host) {
    /** What the engine takes the system's language to be where it does not ask. */
    static final String DEFAULT_LANGUAGE = "English";

    /** A list of languages may have a sub-block of this name, which then counts instead. */
    private static final String PLATFORM = "linux64";

    /** Starts afresh from a configuration; false if a file fails. Without a language, the configuration chooses. */
    boolean start(BlkBlock config, @Nullable String requested) {
        String language = requested == null ? defaultLanguage(config) : requested;
        List<String> allLanguageFiles = files(config, "locTableFull");
        BlkBlock languages = allLanguageFiles.isEmpty() ? null : forPlatform(config, "text_translation");
        Localization.start(
                fiber.vm(),
                languages == null
                        ? List.of()
                        : languages.strings().stream().distinct().toList(),
                PluralRule.of(language));
        boolean loaded = loadEach(files(config, "locTable"), "localization", name -> load(name, language));
        return loadEach(allLanguageFiles, "full localization", this::loadAllLanguages) && loaded;
    }

    private static String defaultLanguage(BlkBlock config) {
        BlkBlock translated = forPlatform(config, "full_translation");
        return translated != null && translated.strings("lang").stream().anyMatch(DEFAULT_LANGUAGE::equalsIgnoreCase)
                ? DEFAULT_LANGUAGE
                : config.strings("default_lang").stream().findFirst().orElse(DEFAULT_LANGUAGE);
    }

    private static @Nullable BlkBlock forPlatform(BlkBlock config, String name) {
        BlkBlock general = config.block(name);
        BlkBlock special = general == null ? null : general.block(PLATFORM);
        return special == null ? general : special;
    }

    private static List<String> files(BlkBlock config, String list) {
        BlkBlock block = config.block(list);
        List<String> files = new ArrayList<>(block == null ? List.of() : block.strings("file"));
        if (config.isOn("reverseLoad")) {
            Collections.reverse(files);
        }
        return files;
    }

    private boolean loadEach(List<String> files, String kind, Predicate<String> loading) {
        boolean loaded = true;
        for (String name : files) {
            if (!loading.test(name)) {
                ErrorLog.add(fiber, "can't load " + kind + " table from " + name);
                loaded = false;
            }
        }
        return loaded;
    }

    /** Takes the file's column for a language, or else the default's, or else the first. */
    boolean load(String name, String language) {
        TranslationFile file = TranslationFile.open(fiber, host, name);
        if (file == null) {
            return false;
        }
        Localization localization = Localization.of(fiber.vm());
        int column =
                file.columnOf(language).orElse(file.columnOf(DEFAULT_LANGUAGE).orElse(1));
        if (file.columnOf(language).isEmpty()) {
            ErrorLog.warn(
                    fiber, name + ":1: no column is headed " + language + ", so column " + (column + 1) + " is used");
        }
        return file.forEachRow(column, row -> localization.put(row.field(0), row.field(column)));
    }

    private boolean loadAllLanguages(String name) {
        TranslationFile file = TranslationFile.open(fiber, host, name);
        if (file == null) {
            return false;
        }
        Localization localization = Localization.of(fiber.vm());
        List<Integer> columns = localization.languages().stream()
                .map(language -> file.columnOf(language)
                        .orElseThrow(() -> new ScriptError("Language '" + language + "' not found in " + name)))
                .toList();
        if (columns.isEmpty()) {
            ErrorLog.add(fiber, "parseCsvV2Full found no required translations");
            return false;
        }
        return file.forEachRow(Collections.max(columns), row -> {
            for (int language = 0; language < columns.size(); language++) {
                localization.put(row.field(0), language, row.field(columns.get(language)));
            }
        });
    }
}
