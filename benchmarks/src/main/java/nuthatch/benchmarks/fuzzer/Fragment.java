package nuthatch.benchmarks.fuzzer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A generated program, or a part of one. The tree knows just enough of the language to be printed and shrunk. */
sealed interface Fragment {
    String text();

    /** Text that has no parts. */
    record Verbatim(String text) implements Fragment {}

    record Compound(Layout layout, List<Fragment> parts) implements Fragment {
        @Override
        public String text() {
            return layout.join(parts.stream().map(Fragment::text).toList());
        }

        /** A copy with the replacement in the place of the parts from one index up to another. */
        Compound with(int from, int to, List<Fragment> replacement) {
            List<Fragment> changed = new ArrayList<>(parts.subList(0, from));
            changed.addAll(replacement);
            changed.addAll(parts.subList(to, parts.size()));
            return new Compound(layout, changed);
        }
    }

    /** How the texts of parts are put together. */
    enum Layout {
        /** Side by side. */
        PHRASE,
        /** Side by side, and in parentheses if they may hold an operator. */
        OPERAND,
        COMMAS,
        LINES,
        /** Indented lines, between the line before and the rest of the phrase. */
        BLOCK;

        private static final Pattern PRIMARY = Pattern.compile("[\\w.]+|\"[^\"]*\"|\\w[\\w.]*\\([^()]*\\)");

        /** Whether parts can be left out. */
        boolean isList() {
            return this != PHRASE && this != OPERAND;
        }

        private String join(List<String> texts) {
            return switch (this) {
                case PHRASE -> String.join("", texts);
                case OPERAND -> parenthesized(PHRASE.join(texts));
                case COMMAS -> String.join(", ", texts);
                case LINES -> texts.stream().filter(line -> !line.isEmpty()).collect(joining("\n"));
                case BLOCK -> "\n" + LINES.join(texts).indent(2);
            };
        }

        private static String parenthesized(String expression) {
            return PRIMARY.matcher(expression).matches() ? expression : "(" + expression + ")";
        }
    }
}
