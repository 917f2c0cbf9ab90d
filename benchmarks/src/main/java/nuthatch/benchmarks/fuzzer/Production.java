package nuthatch.benchmarks.fuzzer;

import java.util.List;

/**
 * One of the things that a symbol of the grammar can become.
 *
 * @param weight how likely it is, beside the others of its symbol
 * @param simple whether it may be chosen where the program is not to get deeper
 */
record Production(int weight, boolean simple, List<Piece.Clause> clauses) {}
