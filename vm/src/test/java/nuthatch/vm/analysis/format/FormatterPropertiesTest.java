package nuthatch.vm.analysis.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;
import org.junit.jupiter.api.Test;

/** Formats every test script, as it is and with its white space scrambled. {@code -Dscripts} names another folder. */
class FormatterPropertiesTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 2);
    private static final Pattern OFFSETS = Pattern.compile("Span\\[start=\\d+, end=\\d+, (line=\\d+), column=-?\\d+");
    private static final List<String> GAPS = List.of("", " ", " ", " ", "  ", "     ", "\t", " /* c */ ");
    private static final List<String> LINE_ENDS =
            List.of("\n", " \r\n", " // c \n", "\n// c\n", "\n   /* c\n   d */\n");

    @Test
    void changesOnlyBlanksAndSettlesInOnePass() throws IOException {
        int formatted = 0;
        List<Path> scripts = scripts();
        for (Path file : scripts) {
            String code = Files.readString(file, ISO_8859_1);
            var random = new Random(code.hashCode());
            for (int round = 0; round <= ROUNDS; round++) {
                formatted += check(round == 0 ? code : scrambled(code, random)) ? 1 : 0;
            }
        }
        assertThat(formatted).as("texts without a syntax error").isGreaterThan(scripts.size() * (ROUNDS + 1) / 2);
    }

    private static boolean check(String code) {
        if (!(ScriptFormatter.format(Text.of(code), null) instanceof Formatted.Done done)) {
            return false;
        }
        String result = done.text().toString();
        assertThat(withoutBlanks(result)).isEqualTo(withoutBlanks(code));
        assertThat(endings(result)).isEqualTo(endings(code));
        assertThat(tokens(result)).isEqualTo(tokens(code));
        assertThat(tree(result)).as("the tree of\n%s", code).isEqualTo(tree(code));
        assertThat(ScriptFormatterTest.format(result)).isEqualTo(result);
        return true;
    }

    private static List<Path> scripts() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("scripts", "src/test/scripts")))) {
            return files.filter(file ->
                            file.toString().endsWith(".nut") && file.toFile().length() < 100_000)
                    .sorted()
                    .toList();
        }
    }

    /** It may change what the code means, as by making {@code [a, - 1]} of {@code [a, -1]}, but seldom breaks it. */
    private static String scrambled(String code, Random random) {
        var out = new StringBuilder();
        int end = 0;
        TokenKind before = TokenKind.END;
        for (Token token : Highlighter.lex(code, Highlighter.State.START).tokens()) {
            String gap = code.substring(end, token.start());
            boolean mayBreak = before == TokenKind.LEFT_PAREN
                    || before == TokenKind.LEFT_BRACE
                    || before == TokenKind.ASSIGN
                    || token.kind() == TokenKind.DOT
                    || token.kind() == TokenKind.QUESTION;
            if (gap.contains("\n") || (mayBreak && random.nextInt(6) == 0)) {
                gap = pick(LINE_ENDS, random) + (random.nextInt(9) == 0 ? "\t" : " ".repeat(random.nextInt(9)));
            } else if (maySpace(before, token.kind()) && random.nextInt(3) == 0) {
                String other = pick(GAPS, random);
                boolean bracket = "()],;".contains(String.valueOf(before.spelling()))
                        || "),;".contains(String.valueOf(token.kind().spelling()));
                gap = other.isEmpty() && !bracket ? gap : other;
            }
            out.append(gap).append(code, token.start(), token.end());
            end = token.end();
            before = token.kind();
        }
        return out.toString();
    }

    private static boolean maySpace(TokenKind before, TokenKind after) {
        return !before.name().endsWith("DOT") && !after.name().startsWith("TEMPLATE");
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String withoutBlanks(String code) {
        return code.replace(" ", "").replace("\t", "");
    }

    private static List<String> endings(String code) {
        return Text.of(code).lines().stream().map(Line::ending).toList();
    }

    private static List<String> tokens(String code) {
        return Highlighter.lex(code, Highlighter.State.START).tokens().stream()
                .map(token -> {
                    String text = code.substring(token.start(), token.end());
                    return token.kind() + (token.kind() == TokenKind.COMMENT ? withoutBlanks(text) : text);
                })
                .toList();
    }

    /** With the line of each node, which scripts can see. */
    private static String tree(String code) {
        Script script = Parser.parse(new Source("", code), Feature.DEFAULTS);
        return OFFSETS.matcher(script.statements() + " " + script.documentation() + script.diagnostics())
                .replaceAll("$1");
    }
}
