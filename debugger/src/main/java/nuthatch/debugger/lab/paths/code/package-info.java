/**
 * What is left of a C++ file when all that cannot matter to a stack is gone: functions, classes and constants, made of
 * a few kinds of statement and expression. Every jump but a return or a throw is a {@code goto} forward and outward.
 */
@NullMarked
package nuthatch.debugger.lab.paths.code;

import org.jspecify.annotations.NullMarked;
