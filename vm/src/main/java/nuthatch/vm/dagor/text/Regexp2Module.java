package nuthatch.vm.dagor.text;

import java.util.List;
import java.util.Optional;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.binding.SqratClass;
import nuthatch.vm.dagor.binding.SqratMembers;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code regexp2}, which is a class. */
public final class Regexp2Module {
    private static final SqratClass<Regexp2> CLASS = new SqratClass<>("regexp2", Regexp2.class, Regexp2Module::define);

    private Regexp2Module() {}

    public static Object exports(Fiber fiber, Host host) {
        return CLASS.in(fiber);
    }

    private static void define(SqratMembers members) {
        members.method(Sqrat.function(
                "constructor(pattern: string): instance",
                "Makes a regexp2: a regular expression in PCRE's syntax, for UTF-8. Only ASCII has letters and case to it."
                        + " An invalid pattern is no error, and matches nothing.",
                Regexp2Module::construct));
        members.methods(List.of(
                CLASS.clonedBySharing(),
                Sqrat.function(
                        "instance.match(text: string): bool",
                        "Whether the pattern matches anywhere in the text.",
                        call -> call.returns(search(call, CLASS.self(call), 2)
                                .map(Regexp2Search::next)
                                .orElse(false))),
                Sqrat.function(
                        "instance.fullmatch(text: string): bool",
                        "Whether the pattern matches all of the text.",
                        call -> call.returns(search(call, CLASS.self(call), 2)
                                .map(Regexp2Search::matchesWhole)
                                .orElse(false))),
                Sqrat.function(
                        "instance.replace(replacement: string, text: string): string",
                        "Replaces every match in the text. In the replacement \\0 is the match, \\1 to \\9 are its groups"
                                + " and \\\\ is a backslash.",
                        call -> call.returns(search(call, CLASS.self(call), 3)
                                .map(search -> search.replaceAll(Sqrat.cString(call, 2)))
                                .orElse(Sqrat.cString(call, 3)))),
                new Builtin(
                        "instance.multiExtract(templateStr: string, text: string): array",
                        "Gives a string for each match in the text: the template, filled in as by replace.",
                        Regexp2Module::extract),
                Sqrat.function(
                        "instance.pattern(): string",
                        "Gives the pattern as it was written.",
                        call -> call.returns(CLASS.self(call).source()))));
    }

    private static int construct(NativeCall call) {
        CLASS.instance(call).setHostData(Regexp2.compile(Sqrat.cString(call, 2)));
        return 0;
    }

    private static int extract(NativeCall call) {
        Array extracts = new Array(call.heap());
        search(call, CLASS.argument(call, 1), 3)
                .ifPresent(search -> search.extractAll(Sqrat.cString(call, 2)).forEach(extracts::add));
        return call.returns(extracts);
    }

    /** Empty if the argument is not UTF-8, since then nothing matches. */
    private static Optional<Regexp2Search> search(NativeCall call, Regexp2 regexp, int subject) {
        return Optional.ofNullable(Utf8.decode(Sqrat.cString(call, subject)))
                .map(text -> new Regexp2Search(regexp, text, call.vm()));
    }
}
