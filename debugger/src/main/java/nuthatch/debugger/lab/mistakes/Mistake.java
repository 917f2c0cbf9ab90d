package nuthatch.debugger.lab.mistakes;

import nuthatch.debugger.lab.event.HostPosition;

/**
 * Something that a host has got wrong.
 *
 * @param place the call or the {@code return} that made it
 */
public record Mistake(Kind kind, HostPosition place, String explanation) {
    public enum Kind {
        FORGOT_THIS("The count forgets `this`"),
        LEFT_BEHIND("Values left behind"),
        OUT_OF_RANGE("Index out of range"),
        WRONG_TYPE("Wrong type at an index"),
        RESULT_NOT_PUSHED("Returns 1 without pushing"),
        THROW_NOT_RETURNED("Throws, but does not return SQ_ERROR"),
        FREE_VARIABLE_AS_ARGUMENT("A free variable counted as an argument"),
        IGNORED_FAILURE("A failure is ignored"),
        PRINTED_TWICE("An error is printed twice"),
        USED_AFTER_RELEASE("Used after release"),
        NEVER_RELEASED("A reference is never released"),
        NEVER_FREED("Memory is never freed");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }
}
