package nuthatch.vm.dagor.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.binding.SqratClass;
import nuthatch.vm.dagor.binding.SqratMembers;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code utf8}, which is a class. */
public final class Utf8Module {
    private static final SqratClass<Utf8> CLASS = new SqratClass<>("utf8", Utf8.class, Utf8Module::define);

    private Utf8Module() {}

    public static Object exports(Fiber fiber, Host host) {
        return CLASS.in(fiber);
    }

    private static void define(SqratMembers members) {
        members.method(Sqrat.function(
                "constructor(text: string): instance",
                "Makes a utf8: a string seen as characters rather than bytes. It ends before the first byte that is zero"
                        + " or not UTF-8.",
                Utf8Module::construct));
        members.methods(List.of(
                CLASS.clonedBySharing(),
                Sqrat.function("instance._tostring(): string", "Makes tostring give the text.", Utf8Module::text),
                Sqrat.function("instance.str(): string", "Gives the text.", Utf8Module::text),
                Sqrat.function(
                        "instance.charCount(): int",
                        "Gives how many characters the text has.",
                        call -> call.returnsInteger(CLASS.self(call).length())),
                Sqrat.function(
                        "instance.strtr(from: string, to: string): string",
                        "Gives the text with each character of `from` replaced by the one at the same position in `to`.",
                        Utf8Module::translate),
                Sqrat.function(
                        "instance.toLower(): string",
                        "Gives the text in small letters.",
                        call -> call.returns(CLASS.self(call).map(UnicodeCase::toLower))),
                Sqrat.function(
                        "instance.toUpper(): string",
                        "Gives the text in capitals.",
                        call -> call.returns(CLASS.self(call).map(UnicodeCase::toUpper))),
                new Builtin(
                        "instance.slice(from: int, [to: int]): string",
                        "Gives the characters from one position up to another, or to the end. A negative position counts"
                                + " from the end.",
                        call -> call.returns(CLASS.argument(call, 1)
                                .slice(
                                        (int) call.integer(2),
                                        call.top() > 2 ? (int) call.integer(3) : Integer.MAX_VALUE))),
                new Builtin(
                        "instance.indexof(substring: string, [startIndex: int]): int|null",
                        "Gives the position, in characters, where a string first occurs from a position on, or null.",
                        Utf8Module::indexOf)));
    }

    private static int construct(NativeCall call) {
        CLASS.instance(call).setHostData(Utf8.of(Sqrat.cString(call, 2)));
        return 0;
    }

    private static int text(NativeCall call) {
        return call.returns(CLASS.self(call).encoded());
    }

    /** The first mention of a character counts, and one without a counterpart is dropped. */
    private static int translate(NativeCall call) {
        Utf8 self = CLASS.self(call);
        PrimitiveIterator.OfInt to = characters(call, 3);
        Map<Integer, Integer> counterparts = new HashMap<>();
        characters(call, 2)
                .forEachRemaining((int from) -> counterparts.putIfAbsent(from, to.hasNext() ? to.nextInt() : 0));
        return call.returns(self.map(character -> counterparts.getOrDefault(character, character)));
    }

    private static PrimitiveIterator.OfInt characters(NativeCall call, int index) {
        return Utf8.of(Sqrat.cString(call, index)).text().codePoints().iterator();
    }

    private static int indexOf(NativeCall call) {
        Utf8 self = CLASS.argument(call, 1);
        String sought = Utf8.decode(Sqrat.cString(call, 2));
        int found = sought == null ? -1 : self.indexOf(sought, call.top() > 2 ? (int) call.integer(3) : 0);
        return found < 0 ? 0 : call.returnsInteger(found);
    }
}
