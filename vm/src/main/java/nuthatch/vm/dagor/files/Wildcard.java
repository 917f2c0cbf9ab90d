package nuthatch.vm.dagor.files;

/** A pattern for file names, in which {@code ?} stands for one byte, {@code *} for any, and all else for itself. */
record Wildcard(String pattern) {
    boolean matches(String name) {
        int inPattern = 0;
        int inName = 0;
        // After a mismatch, the last star takes one more byte. Earlier stars never need to.
        int afterStar = -1;
        int starEnd = 0;
        while (inName < name.length()) {
            int expected = inPattern < pattern.length() ? pattern.charAt(inPattern) : -1;
            if (expected == '*') {
                afterStar = ++inPattern;
                starEnd = inName;
            } else if (expected == '?' || expected == name.charAt(inName)) {
                inPattern++;
                inName++;
            } else if (afterStar >= 0) {
                inPattern = afterStar;
                inName = ++starEnd;
            } else {
                return false;
            }
        }
        return pattern.chars().skip(inPattern).allMatch(rest -> rest == '*');
    }
}
