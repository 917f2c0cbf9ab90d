/** News that the user should see, but that need not interrupt them. */
@NullMarked
package nuthatch.ide.shell.notice;

import org.jspecify.annotations.NullMarked;
