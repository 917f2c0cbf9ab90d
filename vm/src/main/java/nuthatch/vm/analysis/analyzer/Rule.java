package nuthatch.vm.analysis.analyzer;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import nuthatch.vm.syntax.Diagnostic.Severity;

/**
 * Marks a static method that takes a node and an {@link Inspection}. It is called with every node of the type that it
 * takes, or once if that is {@code Script}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Rule {
    int number();

    String id();

    /** A format for the details given to {@link Inspection#warn}. */
    String message();

    /** Why it matters and what to do, as the help of a diagnostic. */
    String explanation();

    Severity severity() default Severity.WARNING;
}
