/**
 * The {@code DataBlock} class and the text form of BLK files.
 *
 * <ul>
 *   <li>The data is a tree of {@code BlkBlock}s. Each has {@code BlkEntries} of sub-blocks and of
 *       {@code Parameter}s, which hold a {@code BlkValue} of a {@code ValueType}.
 *   <li>{@code DataBlockModule} makes the class from {@code ParameterMethods}, {@code TreeMethods},
 *       {@code TextMethods} and {@code BlkMetamethods}. {@code ScriptValues} converts what they take and give.
 *   <li>Reading: {@code Loader} runs {@code BlkParser} on a {@code Scanner}, with {@code ValueReader},
 *       {@code Includes}, {@code Directive} and {@code Comments}. What goes wrong is gathered in a {@code Report}.
 *   <li>Writing: {@code Printer}.
 * </ul>
 */
@NullMarked
package nuthatch.vm.dagor.blk;

import org.jspecify.annotations.NullMarked;
