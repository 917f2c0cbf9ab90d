package nuthatch.vm.dagor.blk;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.vm.dagor.blk.BlkValue.Scalar;
import nuthatch.vm.dagor.blk.BlkValue.Tuple;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Vm;

/** Writes a block as BLK text, laid out as the engine does it. */
final class Printer {
    private static final int REAL_DIGITS = 6;
    private static final String INDENT = "  ";

    /**
     * How to write.
     *
     * @param indent the level of the outermost entries; if negative, the text is compact, without indents or blank lines
     * @param maxDepth if positive, how many levels of blocks show their contents
     * @param maxLines if positive, after how many lines the text is cut off
     */
    record Layout(String lineEnd, int indent, int maxDepth, int maxLines) {
        static final Layout FILE = new Layout("\r\n", 0, 0, 0);
        static final Layout COMPACT_FILE = new Layout("\n", -1, 0, 0);
    }

    private final Vm vm;
    private final Layout layout;
    private final boolean compact;
    private final boolean showsComments;
    private final StringBuilder text = new StringBuilder();
    private int lines;

    private Printer(Vm vm, Layout layout) {
        this.vm = vm;
        this.layout = layout;
        compact = layout.indent < 0;
        showsComments = new BlkSettings(vm).has(BlkSettings.Flag.KEEP_COMMENTS);
    }

    static String print(Vm vm, BlkBlock block, Layout layout) {
        Printer printer = new Printer(vm, layout);
        printer.contents(block, 0);
        return printer.isCutOff() ? printer.text + "...\n" : printer.text.toString();
    }

    private void contents(BlkBlock block, int depth) {
        boolean needsGap = parameters(block, depth);
        List<BlkBlock> blocks = block.blocks.all();
        for (int index = 0; index < blocks.size() && !isCutOff(); index++) {
            BlkBlock inner = blocks.get(index);
            boolean comment = Comments.isComment(inner.name());
            if (comment && !showsComments) {
                continue;
            } else if (needsGap && (!comment || layout.indent + depth > 0)) {
                needsGap = false;
                blankLine();
            }
            indent(depth);
            if (comment) {
                line(Comments.spell(inner.name(), String.join("", inner.strings())));
            } else if (inner.isEmpty() || depth + 1 == layout.maxDepth) {
                line(name(inner) + (inner.isEmpty() ? "{}" : "{ ... }"));
            } else {
                expanded(inner, depth);
                if (index + 1 < blocks.size()) {
                    blankLine();
                }
            }
        }
    }

    private void expanded(BlkBlock block, int depth) {
        write(name(block) + "{");
        if (!fitsOneLine(block)) {
            line("");
        }
        contents(block, depth + 1);
        indent(depth);
        line("}");
    }

    /** Writes a block's parameters, and returns whether there were any. */
    private boolean parameters(BlkBlock block, int depth) {
        List<Parameter> shown = block.parameters.all().stream()
                .filter(parameter -> showsComments || !isComment(parameter))
                .toList();
        boolean continuesLine = false;
        for (int index = 0; index < shown.size() && !isCutOff(); index++) {
            Parameter parameter = shown.get(index);
            if (!continuesLine) {
                indent(depth);
            }
            continuesLine = false;
            if (isComment(parameter)) {
                line(Comments.spell(parameter.name(), (String) ((Scalar) parameter.value()).content()));
            } else if (parameter.valueType() == ValueType.STRING
                    && parameter.name().equals(Parameter.INCLUDE)) {
                line("include " + spell(parameter.value()));
            } else {
                write(name(parameter) + ":" + parameter.valueType().annotation + "=" + spell(parameter.value()));
                continuesLine = index + 1 < shown.size()
                        && Comments.isTrailing(shown.get(index + 1).name());
                if (continuesLine || fitsOneLine(block)) {
                    write(continuesLine ? " " : ";");
                } else {
                    line("");
                }
            }
        }
        return !shown.isEmpty();
    }

    private static boolean isComment(Parameter parameter) {
        return parameter.valueType() == ValueType.STRING && Comments.isComment(parameter.name());
    }

    private boolean fitsOneLine(BlkBlock block) {
        return compact && block.parameters.size() == 1 && block.blocks.size() == 0;
    }

    private void indent(int depth) {
        if (!compact) {
            Operators.requireStringLength(vm.heap(), ((long) layout.indent + depth) * INDENT.length());
            write(INDENT.repeat(layout.indent + depth));
        }
    }

    private void blankLine() {
        if (!compact) {
            line("");
        }
    }

    private void line(String rest) {
        vm.ticker().heartbeat();
        write(rest + layout.lineEnd);
        lines++;
    }

    private void write(String piece) {
        if (!isCutOff()) {
            Operators.requireStringLength(vm.heap(), (long) text.length() + piece.length());
            text.append(piece);
        }
    }

    private boolean isCutOff() {
        return layout.maxLines > 0 && lines >= layout.maxLines;
    }

    private static String name(BlkEntry entry) {
        String name = entry.name();
        return !name.isEmpty() && name.chars().allMatch(Scanner::isNameCharacter) ? name : quote(name);
    }

    /** A value as it stands after its {@code =}. */
    static String spell(BlkValue value) {
        if (!(value instanceof Tuple tuple)) {
            return spellContent(((Scalar) value).content());
        } else if (tuple.type() == ValueType.MATRIX) {
            return IntStream.range(0, Tuple.MATRIX_COLUMNS)
                    .mapToObj(column -> spell(tuple.column(column)))
                    .collect(Collectors.joining("] [", "[[", "]]"));
        }
        return tuple.numbers().stream().map(Printer::spellContent).collect(Collectors.joining(", "));
    }

    private static String spellContent(Object content) {
        if (content instanceof String string) {
            return quote(string);
        } else if (content instanceof Boolean on) {
            return on ? "yes" : "no";
        }
        return content instanceof Float real ? ValueText.general(real, REAL_DIGITS) : content.toString();
    }

    /**
     * Quotes a string with the kind of quotes that needs the fewest escapes. A string of several lines gets triple
     * quotes.
     */
    private static String quote(String string) {
        String quote = string.contains("\"") && !string.contains("'") ? "'" : "\"";
        String escaped = string.replace("~", "~~").replace("\t", "~t");
        if (!string.contains("\n") && !string.contains("\r")) {
            return quote + escaped.replace(quote, "~" + quote) + quote;
        }
        return quote.repeat(3) + "\n" + escaped.replaceAll(quote + "(?=" + quote + ")", "~$0") + "\n" + quote.repeat(3);
    }
}
