package nuthatch.vm.bytecode;

import nuthatch.vm.syntax.TypeMask;

/**
 * A named register. The compiler's own have names that start with {@code @}.
 *
 * @param start the first instruction at which it is in scope
 * @param end the first at which it no longer is
 * @param reportedStart the first instruction during which Quirrel's own VM lists it. That goes by the instruction that
 *     comes next in its own code, so it lists a variable a little before it has a value, and drops it a little early
 * @param reportedEnd the first during which it no longer does
 * @param line where its name is declared, or 0 if that is not written
 * @param type what its declaration allows it to hold
 */
public record LocalVariable(
        String name, int register, int start, int end, int reportedStart, int reportedEnd, int line, TypeMask type) {
    public boolean isInScopeAt(int position) {
        return start <= position && position < end;
    }

    public boolean isReportedDuring(int position) {
        return reportedStart <= position && position < reportedEnd;
    }

    public boolean isHidden() {
        return name.startsWith("@");
    }
}
