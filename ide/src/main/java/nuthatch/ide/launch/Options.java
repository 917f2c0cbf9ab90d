package nuthatch.ide.launch;

import java.util.List;
import java.util.regex.Pattern;

/**
 * How a script is started. This is also the stored form.
 *
 * @param arguments as typed: apart at spaces, except inside quotes
 * @param workingFolder counts from the script's folder, so it is that folder if it is empty
 */
record Options(String arguments, String workingFolder) {
    static final Options NONE = new Options("", "");

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'");
    private static final Pattern ARGUMENT = Pattern.compile("(?:" + QUOTED + "|[^\\s\"']++)++");

    Options {
        arguments = arguments.strip();
        workingFolder = workingFolder.strip();
    }

    static boolean closesItsQuotes(String arguments) {
        return ARGUMENT.matcher(arguments).replaceAll("").isBlank();
    }

    /** A backslash is itself, as a Windows path needs. */
    List<String> argumentList() {
        return ARGUMENT.matcher(arguments)
                .results()
                .map(argument -> QUOTED.matcher(argument.group()).replaceAll("$1$2"))
                .toList();
    }
}
