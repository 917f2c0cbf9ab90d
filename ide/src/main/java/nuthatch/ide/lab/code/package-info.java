/** Editor features for C++ host code. */
@NullMarked
package nuthatch.ide.lab.code;

import org.jspecify.annotations.NullMarked;
