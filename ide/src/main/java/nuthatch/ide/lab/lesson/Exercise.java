package nuthatch.ide.lab.lesson;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.HostError;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.HostRunResult;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.syntax.SourceError;

/**
 * A program to mend or to write.
 *
 * @param start empty if the learner begins with an empty page
 * @param output what the mended program prints
 * @param calls the functions of the API that it must call on the way
 */
public record Exercise(String task, String start, String solution, String output, List<String> calls) {
    private static final int LONGEST_QUOTE = 200;

    public record Grade(boolean solved, String remark) {}

    /** Runs a learner's code to its end, or to a limit, and waits for that. */
    public Grade check(String code) {
        Set<String> called = new HashSet<>();
        HostRunResult outcome;
        try {
            outcome = HostProgram.of(code).trace(event -> {
                JsonElement call =
                        JsonParser.parseString(event).getAsJsonObject().get("call");
                if (call != null) {
                    called.add(call.getAsString());
                }
            });
        } catch (SourceError error) {
            return unsolved("Line " + error.place().line() + " does not compile. " + error.getMessage());
        }
        HostError fault = outcome.fault();
        if (!outcome.mistakes().isEmpty()) {
            Mistake first = outcome.mistakes().get(0);
            return unsolved("Line " + first.place().line() + ": " + first.explanation());
        } else if (fault != null) {
            return unsolved("It stops at line " + fault.place().line() + ". " + fault.message());
        } else if (!visibleLines(outcome.output()).equals(visibleLines(output))) {
            return unsolved("It prints " + quoted(outcome.output()) + ". Step through it to see why.");
        }
        return calls.stream()
                .filter(name -> !called.contains(name))
                .findFirst()
                .map(name -> unsolved("The output is right, but it should come about through `" + name + "`."))
                .orElse(new Grade(true, "Solved: the output is right, and the stack is in order."));
    }

    /** Nobody can see spaces at the end of a line, in a lesson's file or in what is printed. */
    private static List<String> visibleLines(String text) {
        return text.strip().lines().map(String::stripTrailing).toList();
    }

    private static Grade unsolved(String remark) {
        return new Grade(false, remark);
    }

    private static String quoted(String printed) {
        String line = printed.strip().replaceAll("\n+", " ⏎ ").replace('`', '\'');
        if (line.isEmpty()) {
            return "nothing";
        }
        return "`" + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "…" : line) + "`";
    }
}
