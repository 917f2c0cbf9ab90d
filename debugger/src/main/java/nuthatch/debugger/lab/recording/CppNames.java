package nuthatch.debugger.lab.recording;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the names of C++ functions short enough for a sentence. */
final class CppNames {
    static final String LAMBDA = "lambda";

    private static final Pattern OPERATOR = Pattern.compile("\\boperator(?: ?(?:\\(\\)|[^\\w\\s(]+)| [\\w ]+)");

    /** What GCC, Clang and MSVC call the plain function to which a lambda converts. */
    private static final Pattern LAMBDA_ENTRY = Pattern.compile("(?:^|::)(?:_FUN|__invoke)$");

    private CppNames() {}

    /** Leaves out the result, the parameters and the template arguments of a name as a demangler gives it. */
    static String shorten(String whole) {
        String name = whole.replace("(anonymous namespace)::", "");
        StringBuilder kept = new StringBuilder();
        Matcher operator = OPERATOR.matcher(name).useTransparentBounds(true);
        int depth = 0;
        for (int at = 0; at < name.length(); at++) {
            char next = name.charAt(at);
            if (next == 'o' && operator.region(at, name.length()).lookingAt()) {
                kept.append(depth == 0 ? operator.group() : "");
                at = operator.end() - 1;
            } else if ("<([".indexOf(next) >= 0) {
                depth++;
            } else if (">)]".indexOf(next) >= 0) {
                depth--;
            } else if (depth == 0 && next == ' ') {
                boolean endsTheResult = !name.startsWith(" const", at) && name.indexOf('(', at) > 0;
                if (!endsTheResult) {
                    break;
                } else if (!name.startsWith(" <", at)) {
                    kept.setLength(0);
                }
            } else if (depth == 0) {
                kept.append(next);
            }
        }
        String shortName = kept.isEmpty() ? "unknown" : kept.toString();
        return LAMBDA_ENTRY.matcher(shortName).find() || whole.contains("<lambda_invoker") ? LAMBDA : shortName;
    }
}
