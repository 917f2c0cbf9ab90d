package nuthatch.vm.dagor.system;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads named arguments as the engine does: {@code -name:value}, {@code --name=value}, {@code -name value} or {@code /name}. */
record CommandLine(List<String> words) {
    private static final Pattern OPTION =
            Pattern.compile("(?:--?|/(?![^:=]*/))([^-:=][^:=]*)(?:[:=](.*))?", Pattern.DOTALL);

    /** The value of each argument of this name, in order. That of one without a value is empty. */
    List<String> valuesOf(String name) {
        List<String> values = new ArrayList<>();
        for (int index = 1; index < words.size(); index++) {
            Matcher option = OPTION.matcher(words.get(index));
            if (option.matches() && option.group(1).equals(name)) {
                values.add(option.group(2) == null ? valueAt(index + 1) : option.group(2));
            }
        }
        return values;
    }

    private String valueAt(int index) {
        return index < words.size() && !OPTION.matcher(words.get(index)).matches() ? words.get(index) : "";
    }
}
