package nuthatch.benchmarks.fuzzer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import nuthatch.benchmarks.fuzzer.Fragment.Compound;
import nuthatch.benchmarks.fuzzer.Fragment.Layout;

/**
 * Makes a program smaller while a test still holds of its text. It leaves out items of lists, and puts in the place of a
 * phrase something from inside it. Much of what it tries is no valid program, which the test must reject.
 */
final class Shrinker {
    private static final Fragment SIMPLEST = new Compound(Layout.PHRASE, List.of(new Fragment.Verbatim("2")));

    /** How far inside a phrase a replacement is sought. */
    private static final int REACH = 3;

    /** Whether phrases are replaced too. That takes many more tries, so it waits until the lists are short. */
    private final boolean replaces;

    private Shrinker(boolean replaces) {
        this.replaces = replaces;
    }

    static Fragment shrink(Fragment program, Predicate<String> test) {
        Map<String, Boolean> answers = new HashMap<>();
        Predicate<Fragment> holds = candidate -> answers.computeIfAbsent(candidate.text(), test::test);
        return new Shrinker(true).repeat(new Shrinker(false).repeat(program, holds), holds);
    }

    private Fragment repeat(Fragment program, Predicate<Fragment> holds) {
        Fragment smaller = reduce(program, holds);
        return smaller.equals(program) ? program : repeat(smaller, holds);
    }

    /** The test tells whether a fragment will do in the place of this one. */
    private Fragment reduce(Fragment fragment, Predicate<Fragment> holds) {
        if (!(fragment instanceof Compound compound)) {
            return fragment;
        }
        if (replaces && compound.layout() == Layout.PHRASE) {
            for (Fragment replacement : replacementsOf(compound)) {
                if (holds.test(replacement)) {
                    return reduce(replacement, holds);
                }
            }
        }
        Compound reduced = compound.layout().isList() ? dropItems(compound, holds) : compound;
        // Going backwards, the uses of a name are gone by the time that its declaration is tried.
        for (int i = reduced.parts().size() - 1; i >= 0; i--) {
            reduced = reducePart(reduced, i, holds);
        }
        return reduced;
    }

    private Compound reducePart(Compound whole, int index, Predicate<Fragment> holds) {
        Fragment part = reduce(
                whole.parts().get(index), candidate -> holds.test(whole.with(index, index + 1, List.of(candidate))));
        return whole.with(index, index + 1, List.of(part));
    }

    /** Tries without all items, then without each half, each quarter and so on. */
    private static Compound dropItems(Compound list, Predicate<Fragment> holds) {
        Compound kept = list;
        for (int run = list.parts().size(); run > 0; run /= 2) {
            for (int end = kept.parts().size(); end >= run; end -= run) {
                Compound without = kept.with(end - run, end, List.of());
                if (holds.test(without)) {
                    kept = without;
                }
            }
        }
        return kept;
    }

    /** Shortest first. Each is shorter than the phrase, so that shrinking ends. */
    private static List<Fragment> replacementsOf(Compound phrase) {
        List<Fragment> found = new ArrayList<>(List.of(SIMPLEST));
        collect(phrase, REACH, found);
        int length = phrase.text().length();
        return found.stream()
                .filter(candidate -> candidate.text().length() < length)
                .sorted(Comparator.comparingInt(candidate -> candidate.text().length()))
                .toList();
    }

    private static void collect(Compound whole, int reach, List<Fragment> found) {
        for (Fragment part : whole.parts()) {
            if (reach > 0 && part instanceof Compound inner) {
                found.add(inner.layout() == Layout.BLOCK ? new Compound(Layout.LINES, inner.parts()) : inner);
                collect(inner, reach - 1, found);
            }
        }
    }
}
