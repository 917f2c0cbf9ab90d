/** Small pieces that all the Lab's views are made of. */
@NullMarked
package nuthatch.ide.lab.look;

import org.jspecify.annotations.NullMarked;
