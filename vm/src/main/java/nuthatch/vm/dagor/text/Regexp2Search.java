package nuthatch.vm.dagor.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;

/** One use of a {@code regexp2} on one subject. It takes and gives byte strings. */
final class Regexp2Search {
    private final Regexp2 regexp;
    private final String text;
    private final Vm vm;
    private final Matcher matcher;

    /** Where the last match lies. */
    private int start;

    private int end;
    private boolean afterEmptyMatch;

    /** The text is the subject, decoded. */
    Regexp2Search(Regexp2 regexp, String text, Vm vm) {
        this.regexp = regexp;
        this.text = text;
        this.vm = vm;
        matcher = regexp.pattern()
                .matcher(new MeteredText(text, regexp.translation().largestClass(), vm.ticker()))
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
    }

    boolean matchesWhole() {
        return attempt(matcher::matches);
    }

    /** Finds the next match. After an empty one, that is only a longer one in the same place. */
    boolean next() {
        vm.ticker().heartbeat();
        boolean found = attempt(() -> afterEmptyMatch
                ? matcher.usePattern(regexp.notEmpty())
                        .region(end, text.length())
                        .lookingAt()
                : matcher.usePattern(regexp.pattern())
                        .region(end, text.length())
                        .find());
        if (found) {
            start = matcher.start();
            for (String restart : regexp.translation().restarts()) {
                start = Math.max(start, matcher.start(restart));
            }
            end = matcher.end();
        }
        afterEmptyMatch = found && start == end;
        return found;
    }

    String replaceAll(String template) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        while (true) {
            boolean canStepOn = afterEmptyMatch && end < text.length();
            if (next()) {
                result.append(bytes(copied, start));
                expand(template, result);
                copied = end;
            } else if (canStepOn) {
                end = text.offsetByCodePoints(end, 1);
            } else {
                return result.append(bytes(copied, text.length())).toString();
            }
        }
    }

    /** Unlike a replacement, this ends at an empty match. */
    List<String> extractAll(String template) {
        List<String> extracts = new ArrayList<>();
        while (next()) {
            StringBuilder extract = new StringBuilder();
            expand(template, extract);
            vm.heap().allowance().spendOnString(extract.length());
            extracts.add(extract.toString());
        }
        return extracts;
    }

    /**
     * Appends a template, with each {@code \N} replaced by that group. It stops at any other escape but {@code \\}, and
     * at a group after the last that matched.
     */
    private void expand(String template, StringBuilder result) {
        int lastGroup = regexp.translation().groups();
        while (lastGroup > 0 && matcher.start(PcreTranslator.groupName(lastGroup)) < 0) {
            lastGroup--;
        }
        for (int at = 0; at < template.length(); at++) {
            if (template.charAt(at) != '\\' || template.startsWith("\\", ++at)) {
                result.append(template.charAt(at));
            } else {
                int number = at < template.length() ? Character.digit(template.charAt(at), 10) : -1;
                if (number < 0 || number > lastGroup) {
                    return;
                }
                result.append(group(number));
            }
            Operators.requireStringLength(vm.heap(), result.length());
        }
    }

    private String group(int number) {
        if (number == 0) {
            return bytes(start, end);
        }
        String group = matcher.group(PcreTranslator.groupName(number));
        return group == null ? "" : ByteStrings.fromText(group);
    }

    private String bytes(int from, int to) {
        return ByteStrings.fromText(text.substring(from, to));
    }

    /** Runs a match. One that takes too many steps is no match, and one that overflows Java's stack is an error. */
    private static boolean attempt(BooleanSupplier match) {
        try {
            return match.getAsBoolean();
        } catch (MeteredText.GaveUp runaway) {
            return false;
        } catch (StackOverflowError deep) {
            throw MeteredText.tooComplex();
        }
    }
}
