package nuthatch.vm.analysis.analyzer;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Lines;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/** What comments ask not to be told: {@code -ID} or {@code -wNUMBER} for their line, and with {@code -file:} for all. */
final class Suppressions {
    private static final Pattern REQUEST = Pattern.compile("-(file:)?([a-z][a-z0-9-]*+)");

    private final Lines lines;
    private final Map<Integer, Set<String>> byLine = new HashMap<>();
    private final Set<String> everywhere = new HashSet<>();

    /** The project's disabled checks are off everywhere too. */
    Suppressions(String code, List<Token> tokens, Lines lines, Set<String> disabledChecks) {
        everywhere.addAll(disabledChecks);
        this.lines = lines;
        Matcher request = REQUEST.matcher(code);
        for (Token token : tokens) {
            if (token.kind() == TokenKind.COMMENT) {
                request.region(token.start(), token.end());
                while (request.find()) {
                    Set<String> words = request.group(1) != null
                            ? everywhere
                            : byLine.computeIfAbsent(lines.lineOf(request.start()), line -> new HashSet<>());
                    words.add(request.group(2));
                }
            }
        }
    }

    boolean cover(Diagnostic warning) {
        Diagnostic.Code code = Objects.requireNonNull(warning.code());
        return Stream.of(code.id(), code.tag(warning.severity()))
                .anyMatch(word ->
                        everywhere.contains(word) || onLineOf(warning.span()).contains(word));
    }

    boolean skipsRequire(Span call) {
        return onLineOf(call).contains("skip-require");
    }

    private Set<String> onLineOf(Span span) {
        return byLine.getOrDefault(lines.lineOf(span.start()), Set.of());
    }
}
