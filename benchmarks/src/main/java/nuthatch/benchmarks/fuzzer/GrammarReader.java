package nuthatch.benchmarks.fuzzer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.benchmarks.fuzzer.Fragment.Layout;

/** Reads the notation that {@code programs.txt} explains. */
final class GrammarReader {
    /** The column at which the text of a production starts, after its weight and its mark. */
    private static final int MARGIN = 5;

    private static final Pattern HEAD = Pattern.compile("([ \\d]{3})([|.]) (.*)");
    private static final Pattern NAME = Pattern.compile("\\$?(\\w*)(::|:|@)(\\S+)");
    private static final Pattern REPETITION = Pattern.compile("(.+)([*,])(\\d+)");

    private final Deque<String> lines = new ArrayDeque<>();

    private GrammarReader(List<String> text) {
        text.stream().filter(line -> !line.isBlank() && !line.startsWith("//")).forEach(lines::add);
    }

    static Grammar read(List<String> text) {
        return new GrammarReader(text).grammar();
    }

    private Grammar grammar() {
        Map<String, List<Production>> symbols = new HashMap<>();
        while (!lines.isEmpty()) {
            List<Production> productions = symbols.computeIfAbsent(lines.pop(), symbol -> new ArrayList<>());
            while (next().startsWith(" ")) {
                productions.add(production());
            }
        }
        return new Grammar(symbols);
    }

    private Production production() {
        String line = lines.pop();
        Matcher head = HEAD.matcher(line);
        if (!head.matches()) {
            throw new IllegalArgumentException("not the start of a production: " + line);
        }
        lines.push(" ".repeat(MARGIN) + head.group(3));
        String weight = head.group(1).strip();
        return new Production(
                weight.isEmpty() ? 1 : Integer.parseInt(weight), head.group(2).equals("."), clauses(MARGIN));
    }

    private List<Piece.Clause> clauses(int column) {
        List<Piece.Clause> clauses = new ArrayList<>();
        while (next().startsWith(" ".repeat(column))) {
            clauses.add(clause(column));
        }
        return clauses;
    }

    private Piece.Clause clause(int column) {
        List<Piece> pieces = new ArrayList<>(piecesOf(lines.pop().strip()));
        while (next().startsWith(" ".repeat(column + 2))) {
            pieces.add(new Piece.Indented(clauses(column + 2)));
            if (next().startsWith(" ".repeat(column) + "}")) {
                pieces.addAll(piecesOf(lines.pop().strip()));
            }
        }
        return new Piece.Clause(pieces);
    }

    private String next() {
        return lines.isEmpty() ? "" : lines.getFirst();
    }

    private static List<Piece> piecesOf(String line) {
        List<Piece> pieces = new ArrayList<>();
        String[] texts = line.split("`", -1);
        for (int i = 0; i < texts.length; i++) {
            if (!texts[i].isEmpty()) {
                pieces.add(i % 2 == 0 ? new Piece.Terminal(texts[i]) : quoted(texts[i]));
            }
        }
        return pieces;
    }

    private static Piece quoted(String text) {
        Matcher name = NAME.matcher(text);
        if (name.matches()) {
            return switch (name.group(2)) {
                case ":" -> new Piece.InnerName(name.group(1), name.group(3));
                case "::" -> new Piece.OuterName(name.group(1), name.group(3));
                default -> new Piece.AnyVariable(name.group(1), name.group(3));
            };
        }
        Matcher repetition = REPETITION.matcher(text);
        if (repetition.matches()) {
            Layout layout = repetition.group(2).equals("*") ? Layout.LINES : Layout.COMMAS;
            return new Piece.Repetition(repetition.group(1), layout, Integer.parseInt(repetition.group(3)));
        }
        if (text.startsWith("$")) {
            return new Piece.Mention(text.substring(1));
        }
        if (text.startsWith("(")) {
            return new Piece.Nonterminal(text.substring(1, text.length() - 1), Layout.OPERAND);
        }
        String[] words = text.split(" ", 2);
        return switch (words[0]) {
            case "in" -> new Piece.Context(words[1], false);
            case "enter" -> new Piece.Context(words[1], true);
            case "if" -> new Piece.OnlyIn(words[1]);
            default -> new Piece.Nonterminal(text, Layout.PHRASE);
        };
    }
}
