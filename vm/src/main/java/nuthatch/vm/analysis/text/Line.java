package nuthatch.vm.analysis.text;

/**
 * One line. As for the compiler, only a line feed ends it, so its content may hold a carriage return.
 *
 * @param ending a line feed with all the carriage returns before it, or empty on the last line
 */
public record Line(String content, String ending) {
    /** The spaces and tabs that it starts with. */
    public String indentation() {
        int end = 0;
        while (end < content.length() && (content.charAt(end) == ' ' || content.charAt(end) == '\t')) {
            end++;
        }
        return content.substring(0, end);
    }
}
