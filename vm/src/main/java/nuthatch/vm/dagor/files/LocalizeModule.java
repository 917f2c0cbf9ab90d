package nuthatch.vm.dagor.files;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.blk.BlkBlock;
import nuthatch.vm.dagor.blk.DataBlockModule;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.RawTypes;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** The module {@code dagor.localize}. */
public final class LocalizeModule {
    private static final String LANGUAGE_KEY = "dagor.language";

    private LocalizeModule() {}

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), functions(host));
    }

    private static List<Builtin> functions(Host host) {
        return List.of(
                new Builtin(
                        "pure loc(key: string|null, ...): string",
                        "The text of a key, or else a string passed after it, or else the key. A table passed after"
                                + " it fills in `{name}`, and picks the plural form in `{name=one/many}`.",
                        LocalizeModule::localize),
                new Builtin(
                        "pure getLocTextForLang(key: string, lang: string|null, ...): string",
                        "Like `loc`, in one of the languages that `initLocalization` has loaded from `locTableFull`.",
                        LocalizeModule::localizeInLanguage),
                new Builtin(
                        "pure processHypenationsCN(str: string): string",
                        "Chinese text with a tab wherever a line may be broken.",
                        call -> call.returns(LineBreaks.CHINESE.mark(Sqrat.cString(call, 2)))),
                new Builtin(
                        "pure processHypenationsJP(str: string): string",
                        "Japanese text with a tab wherever a line may be broken.",
                        call -> call.returns(LineBreaks.JAPANESE.mark(Sqrat.cString(call, 2)))),
                new Builtin(
                        "pure doesLocTextExist(key: string): bool",
                        "Whether a text has been loaded for this key, even an empty one.",
                        call -> call.returns(Localization.of(call.vm()).text(Sqrat.cString(call, 2)) != null)),
                Sqrat.function(
                        "getCurrentLanguage(): string",
                        "The language in the settings, which is English until `setLanguageToSettings` is called.",
                        call -> call.returns(Objects.requireNonNullElse(
                                call.vm().internals().getRaw(LANGUAGE_KEY), LocalizationLoader.DEFAULT_LANGUAGE))),
                Sqrat.function(
                        "getForceLanguage(): string",
                        "The language that the platform imposes. On a desktop none does, so it is empty.",
                        call -> call.returns("")),
                Sqrat.function(
                        "setLanguageToSettings(lang: string): null",
                        "Sets what `getCurrentLanguage` gives. It loads no texts.",
                        call -> {
                            call.vm().internals().put(LANGUAGE_KEY, Sqrat.cString(call, 2));
                            return 0;
                        }),
                Sqrat.function(
                        "loadLocalizationFromFile(filename: string, lang: string): null",
                        "Adds one language's texts from a CSV file with semicolons, whose header names the languages.",
                        call -> {
                            new LocalizationLoader(call.fiber(), host)
                                    .load(Sqrat.cString(call, 2), Sqrat.cString(call, 3));
                            return 0;
                        }),
                Sqrat.function(
                        "getLangId(lang: string): int",
                        "The index of a language among those that `getLocTextForLang` has, or -1.",
                        call -> call.returnsInteger(
                                Localization.of(call.vm()).languages().indexOf(Sqrat.cString(call, 2)))),
                new Builtin(
                        "initLocalization(locBlk: instance, [curLang: string]): null",
                        "Replaces all texts by those of each `file` in a DataBlock's `locTable`. Those in its"
                                + " `locTableFull` are loaded for every language in its `text_translation`.",
                        call -> initialize(call, host)));
    }

    private static int localize(NativeCall call) {
        if (call.type(2) == Type.NULL) {
            return 0;
        }
        return returnFilled(call, Localization.of(call.vm()).text(Sqrat.cString(call, 2)), 3, Sqrat.cString(call, 2));
    }

    private static int localizeInLanguage(NativeCall call) {
        if (call.type(3) == Type.NULL) {
            return 0;
        }
        String text = Localization.of(call.vm()).text(Sqrat.cString(call, 2), Sqrat.cString(call, 3));
        return returnFilled(call, text, 4, null);
    }

    /**
     * Returns a text with its placeholders filled in. The arguments from {@code firstOptional} on are a fallback text
     * and the values, in any order. With neither text nor fallback, the key is returned.
     */
    private static int returnFilled(
            NativeCall call, @Nullable String text, int firstOptional, @Nullable String lastResort) {
        String fallback = lastResort;
        Object values = null;
        for (int index = firstOptional; index <= call.top(); index++) {
            switch (call.type(index)) {
                case NULL -> {}
                case STRING -> fallback = Sqrat.cString(call, index);
                case TABLE, CLASS, INSTANCE -> values = call.get(index);
                default ->
                    throw new ScriptError(String.format(
                            Locale.ROOT,
                            "Unexpected argument #%d type %X for loc(%s)",
                            index,
                            RawTypes.tag(call.type(index)),
                            Sqrat.cString(call, 2)));
            }
        }
        String template = text == null ? fallback : text;
        if (template == null) {
            return call.returns(call.get(2));
        }
        return call.returns(values == null ? template : Placeholders.fill(call.fiber(), template, values));
    }

    private static int initialize(NativeCall call, Host host) {
        BlkBlock config = DataBlockModule.argument(call, 2);
        if (!new LocalizationLoader(call.fiber(), host).start(config, call.top() > 2 ? Sqrat.cString(call, 3) : null)) {
            throw new ScriptError("Failed to init localization - see log for details");
        }
        return 0;
    }
}
