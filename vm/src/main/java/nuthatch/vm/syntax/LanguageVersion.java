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
        Optional<VersionDifference> difference = VersionDifference.ofLibraryName(libraryName);
        return difference.isPresent() && !has(difference.get());
    }

    /** Whether it has a library name only because no version is stated, so that any meaning from 4.38 comes first. */
    public boolean givesWay(String libraryName) {
        return this == UNSTATED && V4_38.lacks(libraryName);
    }

    /** Whether it has a difference, and that concerns a library name. */
    public boolean changes(VersionDifference difference, String libraryName) {
        return has(difference) && difference.concerns(libraryName);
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

    /** The same, for a method of a type or an export of a module that a script has taken from a value. */
    public Optional<String> hintForMember(Type owner, String member) {
        return this == UNSTATED ? Optional.empty() : hintForLibraryName(VersionDifference.libraryName(owner, member));
    }

    private String hint(VersionDifference missing, String subject) {
        String stated = this == UNSTATED ? "no `quirrel_version`" : number;
        return subject + " needs Quirrel " + missing.version().number + ", and .sqconfig states " + stated;
    }
}
