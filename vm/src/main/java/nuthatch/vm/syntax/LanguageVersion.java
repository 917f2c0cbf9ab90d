package nuthatch.vm.syntax;

import java.util.Optional;
import java.util.stream.Stream;

/** The Quirrel that a project or a host has asked for. Ask it what it {@link #has}; never compare two of them. */
public enum LanguageVersion {
    /** Accepts what either version accepts. Where they conflict, 4.38 holds. */
    UNSTATED("4.38"),
    V4_38("4.38"),
    V4_53("4.53");

    private final String number;

    LanguageVersion(String number) {
        this.number = number;
    }

    /** The version that a {@code .sqconfig} means by a number such as {@code 4.53}. */
    public static Optional<LanguageVersion> of(String number) {
        return Stream.of(V4_38, V4_53)
                .filter(version -> version.number.equals(number))
                .findFirst();
    }

    /** The number that it reports, such as {@code 4.53}. */
    public String number() {
        return number;
    }

    public boolean isStated() {
        return this != UNSTATED;
    }

    public boolean has(VersionDifference difference) {
        return difference.isIn(this);
    }

    /** Whether a library name, written as in {@link VersionDifference}, belongs only to the other version. */
    public boolean lacks(String libraryName) {
        return VersionDifference.ofLibraryName(libraryName)
                .filter(difference -> !has(difference))
                .isPresent();
    }

    /** Advice for a script that has used something that this version does not have. */
    public String hint(VersionDifference missing) {
        return hint(missing, missing.subject());
    }

    /** Advice for a script that has used a library name; empty unless this version {@link #lacks} it. */
    public Optional<String> hintForLibraryName(String libraryName) {
        return VersionDifference.ofLibraryName(libraryName)
                .filter(difference -> !has(difference))
                .map(difference -> hint(difference, "`" + libraryName + "`"));
    }

    private String hint(VersionDifference missing, String subject) {
        String stated = this == UNSTATED ? "no `quirrel_version`" : number;
        return subject + " needs Quirrel " + missing.version().number + ", and .sqconfig states " + stated;
    }
}
