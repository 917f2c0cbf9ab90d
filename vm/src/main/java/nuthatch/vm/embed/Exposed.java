package nuthatch.vm.embed;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets scripts use a method, a constructor or a field, whatever its visibility. They can reach nothing else of its class.
 * An object with such members goes to scripts by reference, as an instance; its {@code Class} goes as their class.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.FIELD})
public @interface Exposed {
    /** What scripts call it, if not by its Java name. Quirrel has no overloading, so overloads need one each. */
    String name() default "";

    /** What the editor and the {@code doc} function say of it. */
    String doc() default "";

    /** Keeps scripts from assigning a field that is not final. */
    boolean readOnly() default false;
}
