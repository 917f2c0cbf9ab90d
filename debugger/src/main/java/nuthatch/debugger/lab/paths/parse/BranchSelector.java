package nuthatch.debugger.lab.paths.parse;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Carries out a file's directives, for one choice of the conditions that the file does not settle itself. Such a
 * condition is known by its text, and has the same value wherever it stands.
 */
final class BranchSelector {
    private static final Pattern DEFINED = Pattern.compile("defined (?:\\( (\\w+) \\)|(\\w+))");

    /** A condition and its value. The empty one is true. */
    private record Choice(String condition, boolean value) {
        boolean isSettled() {
            return condition.isEmpty();
        }

        Choice negated() {
            return new Choice(condition, !value);
        }
    }

    /** An {@code #if} that is still open. */
    private static final class Group {
        final int firstChoice;
        final boolean isReached;
        boolean isTaken;
        boolean wasTaken;

        Group(int firstChoice, boolean isReached) {
            this.firstChoice = firstChoice;
            this.isReached = isReached;
        }
    }

    private final List<HostToken> tokens;
    private final Map<String, Boolean> chosen;
    private final HostMacros macros;
    private final Deque<Group> groups = new ArrayDeque<>();
    /** What must hold for the present line to count. */
    private final List<Choice> needed = new ArrayList<>();

    private final List<HostToken> result = new ArrayList<>();
    private final List<HostToken> unexpanded = new ArrayList<>();
    private final BitSet covered;
    private final Map<String, Boolean> nextChoice = new HashMap<>();

    /** {@code covered} has the indices of the tokens that any choice has taken, and gains those of this one. */
    BranchSelector(List<HostToken> tokens, Map<String, Boolean> chosen, BitSet covered) {
        this.tokens = tokens;
        this.chosen = new HashMap<>(chosen);
        this.covered = covered;
        macros = new HostMacros(300_000 + 10L * tokens.size());
    }

    List<HostToken> select() throws IOException {
        int start = 0;
        while (start < tokens.size()) {
            int end = start + 1;
            while (end < tokens.size() && !tokens.get(end).startsLine()) {
                end++;
            }
            List<HostToken> line = tokens.subList(start, end);
            if (line.get(0).is("#")) {
                carryOut(line, end);
            } else if (isActive()) {
                unexpanded.addAll(line);
                covered.set(start, end);
            } else if (!covered.get(start) && line.stream().anyMatch(token -> HostFileReader.isApiName(token.text()))) {
                askForLine();
            }
            start = end;
        }
        expand();
        if (macros.areExhausted()) {
            throw new IOException("its macros expand to too much code");
        }
        return result;
    }

    /** A choice that takes API calls which none has taken yet; empty if there are no more. */
    Map<String, Boolean> nextChoice() {
        return nextChoice;
    }

    private boolean isActive() {
        return groups.isEmpty() || groups.element().isTaken;
    }

    private void askForLine() {
        Map<String, Boolean> wanted = new HashMap<>(Map.of("", true));
        for (Choice choice : needed) {
            boolean earlier = wanted.computeIfAbsent(
                    choice.condition(), condition -> nextChoice.getOrDefault(condition, choice.value()));
            if (earlier != choice.value()) {
                return;
            }
        }
        wanted.remove("");
        nextChoice.putAll(wanted);
    }

    private void expand() {
        result.addAll(macros.expand(unexpanded));
        unexpanded.clear();
    }

    private void carryOut(List<HostToken> line, int nextLine) {
        if (line.size() < 2) {
            return;
        }
        String directive = line.get(1).text();
        List<HostToken> rest = line.subList(2, line.size());
        if (directive.startsWith("if")) {
            groups.push(new Group(needed.size(), isActive()));
            branch(condition(directive, rest, nextLine));
        } else if (directive.startsWith("el") && !groups.isEmpty()) {
            needed.add(needed.remove(needed.size() - 1).negated());
            branch(directive.equals("else") ? new Choice("", true) : condition(directive, rest, nextLine));
        } else if (directive.equals("endif") && !groups.isEmpty()) {
            needed.subList(groups.pop().firstChoice, needed.size()).clear();
        } else if (isActive() && !rest.isEmpty() && directive.equals("define")) {
            expand();
            macros.define(rest);
        } else if (isActive() && !rest.isEmpty() && directive.equals("undef")) {
            expand();
            macros.undefine(rest.get(0).text());
        }
    }

    private void branch(Choice choice) {
        Group group = groups.element();
        needed.add(choice);
        group.isTaken = group.isReached
                && !group.wasTaken
                && choice.value()
                        == (choice.isSettled() || chosen.computeIfAbsent(choice.condition(), any -> choice.value()));
        group.wasTaken |= group.isTaken;
    }

    private Choice condition(String directive, List<HostToken> rest, int nextLine) {
        String text = (directive.endsWith("def") ? "defined " : "") + textOf(rest);
        boolean negated = text.startsWith("! ") && !text.contains("&") && !text.contains("|");
        text = negated ? text.substring(2) : text;
        boolean value = negated == directive.endsWith("ndef");
        Matcher defined = DEFINED.matcher(text);
        if (defined.matches()) {
            String name = Objects.requireNonNullElse(defined.group(1), defined.group(2));
            if (macros.isDefined(name) || name.equals("__cplusplus")) {
                return new Choice("", value);
            }
            return !value && defines(nextLine, name) ? new Choice("", true) : new Choice(name, value);
        }
        String expanded = textOf(macros.expand(rest.subList(negated ? 1 : 0, rest.size())));
        return expanded.matches("\\d+") ? new Choice("", value != expanded.matches("0+")) : new Choice(text, value);
    }

    /** Whether a line defines the name, as in a header's guard or a default. */
    private boolean defines(int line, String name) {
        return textOf(tokens.subList(line, Math.min(tokens.size(), line + 3))).equals("# define " + name);
    }

    private static String textOf(List<HostToken> tokens) {
        return tokens.stream().map(HostToken::text).collect(Collectors.joining(" "));
    }
}
