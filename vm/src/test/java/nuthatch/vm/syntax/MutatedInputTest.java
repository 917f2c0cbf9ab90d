package nuthatch.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import nuthatch.vm.syntax.Highlighter.Line;
import nuthatch.vm.syntax.Highlighter.State;

class MutatedInputTest {
    private static final String SCRIPT = """
            #allow-switch-statement
            from "m" import a as b, *
            enum Size { small, large = -2.5e1 }
            class Shop(Base) {
              @@"Sells
                things"
              static stock = { a, "b": 'c', [0x1F] = @"d""e" }
              async function [pure] sell({item, count: int = 1}, ...) {
                foreach (i, [x] in this?.list) /* each
                  one */ if (let y = x.$len(); y not in z) yield $"{i}:\\t{
                    @() y ?? ::none}"
                  else try { throw -i++ } catch (Error e) {}
              }
            }
            for (local i = 0; i < 1; i += 1) switch (i) { case 0: break; default: f(i ? 1 : 2) } // end
            """;

    private record Edit(int place, int removed, String inserted) {}

    private static Arbitrary<String> mutations(String original, List<String> insertions) {
        return Combinators.combine(
                        Arbitraries.integers()
                                .between(0, original.length())
                                .withDistribution(RandomDistribution.uniform()),
                        Arbitraries.of(0, 0, 1, 1, 2, 5, 30, original.length()),
                        Arbitraries.of(insertions))
                .as(Edit::new)
                .list()
                .ofMaxSize(4)
                .map(edits -> {
                    StringBuilder text = new StringBuilder(original);
                    for (Edit edit : edits) {
                        int place = Math.min(edit.place(), text.length());
                        text.replace(place, place + edit.removed(), edit.inserted());
                    }
                    return text.toString();
                });
    }

    @Provide
    Arbitrary<String> scripts() {
        Stream<String> spellings =
                Arrays.stream(TokenKind.values()).map(TokenKind::spelling).filter(Objects::nonNull);
        Stream<String> others = Stream.of(
                "", " ", "\n", "\r", "\0", "\"", "'", "\\", "$\"", "@\"", "@@", "/*", "*/", "#", "#pos:9:9 ", "0", "é");
        return mutations(
                SCRIPT,
                Stream.concat(spellings, others.flatMap(other -> Stream.of(other, other, other)))
                        .toList());
    }

    @Provide
    Arbitrary<String> declarations() {
        return mutations(
                "pure (table|class).find(key: string|int, [fallback = {a = \"\\\"\"}], ...: any): bool",
                List.of("", " ", "(", ")", "[", "]", "{", "}", ",", ":", "=", "|", ".", "...", "\"", "\\", "x", "\0"));
    }

    @Property(seed = "1", tries = 4000)
    void anyTextGivesATreeWhoseSpansNest(@ForAll("scripts") String text) {
        Script script = Trees.parse(text);
        assertSpansNest(script);
        for (Diagnostic error : script.diagnostics()) {
            assertThat(error.span().start()).isBetween(0, error.span().end());
            assertThat(error.span().end()).isLessThanOrEqualTo(script.span().end());
            assertThat(error.excerpt(script.source()))
                    .satisfiesAnyOf(
                            excerpt -> assertThat(excerpt).contains("^"),
                            excerpt -> assertThat(text).contains("#pos"));
        }
        if (script.diagnostics().isEmpty()) {
            assertThat(Trees.show(script)).doesNotContain("Invalid()");
        }
    }

    private static void assertSpansNest(Node parent) {
        for (Node child : Trees.children(parent)) {
            assertThat(child.span().start())
                    .isBetween(parent.span().start(), child.span().end());
            assertThat(child.span().end()).isLessThanOrEqualTo(parent.span().end());
            assertSpansNest(child);
        }
    }

    @Property(seed = "2", tries = 2000)
    void tokensCoverAllButWhiteSpace(@ForAll("scripts") String text) {
        int end = 0;
        for (Token token : Highlighter.lex(text, State.START).tokens()) {
            assertThat(text.substring(end, token.start())).isBlank();
            assertThat(token.end()).isGreaterThan(token.start());
            end = token.end();
        }
        assertThat(text.substring(end)).isBlank();
    }

    @Property(seed = "3", tries = 2000)
    void lexingByLinesGivesTheSameKinds(@ForAll("scripts") String text) {
        Assume.that(!text.contains("#\n")); // To Quirrel that line end is the first letter of a directive.
        List<TokenKind> byLines = new ArrayList<>();
        State state = State.START;
        for (String part : text.split("\n", -1)) {
            Line line = Highlighter.lex(part, state);
            byLines.addAll(kinds(part, line));
            state = line.next();
        }
        Line whole = Highlighter.lex(text, State.START);
        assertThat(byLines).isEqualTo(kinds(text, whole));
        assertThat(state).isEqualTo(whole.next());
    }

    /** The kind of each character in a token, line ends aside. */
    private static List<TokenKind> kinds(String text, Line line) {
        return line.tokens().stream()
                .flatMap(token -> text.substring(token.start(), token.end())
                        .chars()
                        .filter(c -> c != '\n')
                        .mapToObj(c -> token.kind()))
                .toList();
    }

    @Property(seed = "4", tries = 4000)
    void aDeclarationIsRefusedOrSurvivesPrinting(@ForAll("declarations") String text) {
        Declaration declaration;
        try {
            declaration = Declaration.parse(text);
        } catch (DeclarationException refusal) {
            assertThat(refusal.position()).isBetween(1, text.length() + 1);
            return;
        }
        assertThat(Declaration.parse(declaration.toString())).isEqualTo(declaration);
    }
}
