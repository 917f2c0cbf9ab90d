package nuthatch.vm.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The C declaration that a type stands for: the {@code typedef} of a callback, whose method has the same parameters, or
 * the {@code struct} of a record, whose components are its fields.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface CType {
    String value();
}
