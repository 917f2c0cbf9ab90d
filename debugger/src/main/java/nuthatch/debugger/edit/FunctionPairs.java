package nuthatch.debugger.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/**
 * Finds the new form of each function of a script. Where the code around them is the same, functions are paired by
 * their places in it. Elsewhere they go by their names, and anonymous ones by their code and then by their order.
 */
final class FunctionPairs {
    /**
     * A function that is written in another.
     *
     * @param start where in the text its closure is made; -1 for a constant, whose closure the compiler makes
     */
    private record Nested(Prototype function, int start, int defaults) {
        boolean isAnonymous() {
            return function.header().name().startsWith("(");
        }
    }

    /** Each after those inside it, so the top level is last. */
    private final Map<Prototype, FunctionPair> byOld = new LinkedHashMap<>();

    private final Map<Prototype, Prototype> oldForms = new HashMap<>();

    FunctionPairs(Recompilation script) {
        int sameUntil = script.changesTopLevel()
                ? script.oldStatements.stream()
                        .limit(script.sameStatements)
                        .mapToInt(statement -> statement.span().end())
                        .max()
                        .orElse(0)
                : Integer.MAX_VALUE;
        pair(script.old.topLevel(), script.fresh.topLevel(), 0, sameUntil);
    }

    private void pair(Prototype old, Prototype fresh, int defaults, int sameUntil) {
        Alignment alignment = new Alignment(old.code(), fresh.code());
        List<Nested> olds = nestedIn(old, false);
        List<Nested> news = nestedIn(fresh, false);
        int inPlace = (int) olds.stream()
                .filter(nested -> alignment.isComplete() || nested.start < sameUntil)
                .limit(news.size())
                .count();
        for (int index = 0; index < inPlace; index++) {
            pair(olds.get(index), news.get(index));
        }
        olds.subList(0, inPlace).clear();
        news.subList(0, inPlace).clear();
        pairByLikeness(olds, news);
        pairByLikeness(nestedIn(old, true), nestedIn(fresh, true));
        byOld.put(old, FunctionPair.of(old, fresh, alignment, defaults));
        oldForms.put(fresh, old);
    }

    private void pair(Nested old, Nested fresh) {
        pair(old.function, fresh.function, fresh.defaults, 0);
    }

    private void pairByLikeness(List<Nested> olds, List<Nested> news) {
        pairWhere(
                olds,
                news,
                (old, fresh) -> hasSameName(old, fresh)
                        && new Alignment(old.function.code(), fresh.function.code()).isComplete());
        pairWhere(olds, news, (old, fresh) -> !old.isAnonymous() && hasSameName(old, fresh));
        olds.removeIf(nested -> !nested.isAnonymous());
        news.removeIf(nested -> !nested.isAnonymous());
        if (olds.size() == news.size()) {
            pairWhere(olds, news, (old, fresh) -> true);
        }
    }

    private static boolean hasSameName(Nested old, Nested fresh) {
        return old.isAnonymous()
                ? fresh.isAnonymous()
                : old.function.header().name().equals(fresh.function.header().name());
    }

    /** Pairs each old function with the first new one that fits, and takes both off their lists. */
    private void pairWhere(List<Nested> olds, List<Nested> news, BiPredicate<Nested, Nested> fits) {
        for (Iterator<Nested> left = olds.iterator(); left.hasNext(); ) {
            Nested old = left.next();
            news.stream().filter(fresh -> fits.test(old, fresh)).findFirst().ifPresent(fresh -> {
                left.remove();
                news.remove(fresh);
                pair(old, fresh);
            });
        }
    }

    private static List<Nested> nestedIn(Prototype function, boolean constant) {
        Map<Integer, Nested> made = new HashMap<>();
        FunctionCode code = function.code();
        for (int position = 0; position < code.instructions().size(); position++) {
            if (code.instruction(position) instanceof Creation.NewClosure closure) {
                Prototype nested = (Prototype) function.constants().get(closure.prototype());
                made.put(
                        closure.prototype(),
                        new Nested(
                                nested,
                                code.info(position).span().start(),
                                closure.defaults().size()));
            }
        }
        List<Nested> found = new ArrayList<>();
        for (int index = 0; index < function.constants().size(); index++) {
            if (function.constants().get(index) instanceof Prototype nested && made.containsKey(index) != constant) {
                found.add(constant ? new Nested(nested, -1, FunctionPair.ANY_DEFAULTS) : made.get(index));
            }
        }
        return found;
    }

    Collection<FunctionPair> all() {
        return byOld.values();
    }

    /** Null for a function that the new text no longer has. */
    @Nullable
    FunctionPair of(Prototype old) {
        return byOld.get(old);
    }

    /** The constants of a new function, with each function that has an old form replaced by that. */
    List<HeapObject> constantsOf(Prototype fresh) {
        return fresh.constants().stream()
                .map(constant ->
                        constant instanceof Prototype nested ? oldForms.getOrDefault(nested, nested) : constant)
                .toList();
    }
}
