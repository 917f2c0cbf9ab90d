package nuthatch.vm.dagor.files;

import java.util.function.BiConsumer;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Iteration;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;

/** Fills in a localized text: <code>{name}</code> by a value, and <code>{name=one/many}</code> by the form for it. */
final class Placeholders {
    private String text;

    private Placeholders(String text) {
        this.text = text;
    }

    /**
     * Fills in a text from a table, a class or an instance. A placeholder inside one value may be filled in by another.
     */
    static String fill(Fiber fiber, String template, Object values) {
        Placeholders filled = new Placeholders(template);
        forEachNamed(fiber, values, (name, value) -> {
            String shown = Operators.tryToString(fiber, value);
            if (shown != null) {
                filled.insert(fiber.heap(), "{" + name + "}", ByteStrings.beforeNul(shown));
            }
        });
        PluralRule rule = Localization.of(fiber.vm()).pluralRule();
        forEachNamed(fiber, values, (name, value) -> {
            Object plain = Values.plain(value);
            if (plain instanceof Number count) {
                filled.chooseForms("{" + name + "=", rule.form((int) count.longValue()));
            } else if (plain instanceof Boolean on) {
                filled.chooseForms("{" + name + "=", rule.form(on ? 1 : 0));
            }
        });
        return filled.text;
    }

    private static void forEachNamed(Fiber fiber, Object values, BiConsumer<String, Object> action) {
        for (Iteration.Step step = Iteration.next(fiber, values, Nil.NULL);
                step != null;
                step = Iteration.next(fiber, values, step.cursor())) {
            fiber.vm().ticker().heartbeat();
            if (Values.plain(step.key()) instanceof String name) {
                action.accept(ByteStrings.beforeNul(name), step.value());
            }
        }
    }

    /**
     * The engine never starts a match at the byte that ended the last attempt. So it misses a placeholder that directly
     * follows an opening brace, or another of the same name.
     */
    private void insert(Heap heap, String placeholder, String value) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        int matched = 0;
        for (int index = 0; index < text.length(); index++) {
            matched = matched < placeholder.length() && text.charAt(index) == placeholder.charAt(matched)
                    ? matched + 1
                    : 0;
            if (matched == placeholder.length()) {
                Operators.requireStringLength(heap, (long) result.length() + value.length() + text.length() - copied);
                result.append(text, copied, index + 1 - matched).append(value);
                copied = index + 1;
            }
        }
        text = result.append(text, copied, text.length()).toString();
    }

    private void chooseForms(String opening, int form) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, copied)) {
            int end = text.indexOf('}', start + opening.length());
            if (end < 0) {
                break;
            }
            String[] forms = text.substring(start + opening.length(), end).split("/", -1);
            result.append(text, copied, start).append(forms[Math.min(form, forms.length - 1)]);
            copied = end + 1;
        }
        text = result.append(text, copied, text.length()).toString();
    }
}
