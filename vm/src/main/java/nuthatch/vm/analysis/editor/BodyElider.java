package nuthatch.vm.analysis.editor;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Empty;
import nuthatch.vm.syntax.Tree;

/**
 * Keeps the questions that are asked while typing quick in a very long script, by leaving out the bodies of functions
 * and the elements of arrays, which declare nothing for the code outside them. Where those are it knows from an earlier
 * version, so it keeps all that has changed since.
 */
final class BodyElider {
    /** In bytes; about 2,000 lines. */
    private static final int LONG = 64 << 10;

    /** What is as near as this to a change stays, since it is likely to be what the user is working with. */
    private static final int NEAR = 8 << 10;

    /** A text, and an offset in it. */
    record Excerpt(String code, int offset) {}

    /** What can be left out of a version, outer parts before the parts in them. */
    private record Plan(String code, List<Part> parts) {}

    private record Part(int start, int end) {}

    private final Map<String, SoftReference<Plan>> plans = new ConcurrentHashMap<>();

    /** Takes a version as the one to compare later ones with. */
    void learn(Script script) {
        if (script.source().code().length() >= LONG) {
            plan(script);
        }
    }

    Excerpt around(ScriptSnapshot snapshot, int offset) {
        String code = snapshot.code();
        if (code.length() < LONG) {
            return new Excerpt(code, offset);
        }
        SoftReference<Plan> kept = plans.get(snapshot.source().name());
        Plan plan = kept == null ? null : kept.get();
        return elide(code, offset, plan != null ? plan : plan(snapshot.parse()));
    }

    private static Excerpt elide(String code, int offset, Plan plan) {
        String old = plan.code();
        int growth = code.length() - old.length();
        int shorter = Math.min(code.length(), old.length());
        int head = agreement(shorter, (done, step) -> code.regionMatches(done, old, done, step));
        int tail = agreement(
                shorter - head,
                (done, step) -> code.regionMatches(code.length() - done - step, old, old.length() - done - step, step));
        StringBuilder kept = new StringBuilder();
        int copied = 0;
        int newOffset = offset;
        for (Part part : plan.parts()) {
            boolean inTail = part.start() > old.length() - tail;
            int start = part.start() + (inTail ? growth : 0);
            int end = part.end() + (inTail ? growth : 0);
            boolean far = end < offset - NEAR || start > offset + NEAR;
            if ((inTail || part.end() < head) && far && start >= copied) {
                kept.append(code, copied, start);
                copied = end;
                newOffset -= end < offset ? end - start : 0;
            }
        }
        return new Excerpt(kept.append(code, copied, code.length()).toString(), newOffset);
    }

    /** How far two texts agree, up to a limit. To compare long pieces is many times quicker than to compare chars. */
    private static int agreement(int limit, BiPredicate<Integer, Integer> nextPieceAgrees) {
        int done = 0;
        for (int step = NEAR; step > 0; step /= 2) {
            while (done + step <= limit && nextPieceAgrees.test(done, step)) {
                done += step;
            }
        }
        return done;
    }

    private Plan plan(Script script) {
        Plan plan = new Plan(script.source().code(), new ArrayList<>());
        gather(script, plan);
        plans.put(script.source().name(), new SoftReference<>(plan));
        return plan;
    }

    private static void gather(Node node, Plan plan) {
        if (node instanceof FunctionLiteral function && !function.traits().contains(FunctionLiteral.Trait.LAMBDA)) {
            Span body = function.body().span();
            List<Statement> statements = function.body().statements();
            boolean documented = function.documentation() != null && statements.get(0) instanceof Empty;
            add(documented ? statements.get(0).span().end() : body.start() + 1, body.end() - 1, '}', plan);
        } else if (node instanceof ArrayLiteral) {
            add(node.span().start() + 1, node.span().end() - 1, ']', plan);
        }
        Tree.forEachChild(node, child -> gather(child, plan));
    }

    private static void add(int start, int end, char closer, Plan plan) {
        if (start < end && plan.code().charAt(end) == closer) {
            plan.parts().add(new Part(start, end));
        }
    }
}
