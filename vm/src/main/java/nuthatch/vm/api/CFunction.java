package nuthatch.vm.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says which C function a method stands for, and all that there is to know about it. The Stack Lab calls, completes,
 * documents and narrates the function from this alone.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface CFunction {
    /**
     * The C prototype. The method's receiver is the first parameter, and its own parameters are the others, in order,
     * but for those with a mark: {@code [out]} is written from the method's result ({@code [out?]} may be null), and
     * {@code [length]} is that of the string before it.
     */
    String c();

    /**
     * What success does to the stack, as {@code read; before -- after}, with the top on the right; empty for nothing.
     * Each part lists slots by name, and one that is both before and after stays where it is.
     *
     * <ul>
     *   <li>{@code table@idx} is the slot at the index in the parameter {@code idx}.
     *   <li>{@code result?retval} is there only if {@code retval} is true.
     *   <li>{@code value*count} are that many, and {@code value*top-newtop} a difference, where {@code top} is the size
     *       of the frame. In {@code this,argument*params} the first has a name of its own.
     *   <li>{@code :table|class} after any of them are the types that the function can work with, or of what it pushes.
     * </ul>
     */
    String stack() default "";

    /** What failure does to the stack, in the same notation; empty for nothing. */
    String onFailure() default "";

    /** The same where the cause is a slot of the wrong type, if that differs; {@code --} is for nothing. */
    String onWrongType() default "";

    /** What can make it fail, if it has a result that tells of failure. */
    Fails fails() default Fails.RARELY;

    /** What the function is for, and what surprises in it. */
    String about();

    /**
     * The sentence for a call that has worked. Braces hold the name of a slot or a parameter, or {@code return}. A part
     * in brackets is left out if it names a slot that is not there, or a result that only repeats what the call was given.
     * Of several parts in one pair of brackets, with {@code |} between them, the first that is not left out is said. Two
     * marks say nothing themselves: <code>{?name}</code> leaves its part out if the value is null, false or 0, and
     * <code>{&#64;name}</code> unless it is an object or a string.
     */
    String done();

    /** The sentence for one that has failed, if there is more to say than the last error, which is {@code {error}}. */
    String failed() default "";

    Kind kind() default Kind.PLAIN;

    /** The header that declares it. */
    String header() default "squirrel.h";

    enum Fails {
        NEVER,
        /** Only a slot of the wrong type. */
        BY_TYPE,
        /** That, or a container that is frozen, locked or has a delegate, as a new one is not. */
        BY_CONTAINER,
        /** Something else, which a host may know not to happen, such as a position out of range. */
        RARELY,
        /** A script, which may throw, not compile, or lack a key. No host can rule that out. */
        BY_SCRIPT
    }

    enum Kind {
        PLAIN,
        /** Runs the function below the arguments, whose count is the parameter {@code params}. */
        CALL,
        /** Sets the last error on purpose, for a native that will return {@code SQ_ERROR}. */
        THROW,
        /** Failure is an ordinary answer, such as the end of an iteration. */
        QUESTION
    }
}
