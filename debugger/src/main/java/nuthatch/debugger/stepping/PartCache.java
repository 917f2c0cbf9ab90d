package nuthatch.debugger.stepping;

import java.util.Map;
import java.util.WeakHashMap;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.Source;

/** Gives the parts of functions. A source is parsed once, and only if it is asked about. */
public final class PartCache {
    private final Map<Source, SyntaxIndex> syntax = new WeakHashMap<>();

    public SyntaxIndex syntaxOf(Source source) {
        return syntax.computeIfAbsent(source, SyntaxIndex::new);
    }

    Parts of(Prototype function) {
        return new Parts(function.code(), syntaxOf(function.header().source()));
    }
}
