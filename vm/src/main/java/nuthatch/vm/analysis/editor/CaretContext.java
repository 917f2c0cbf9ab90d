package nuthatch.vm.analysis.editor;

import java.util.List;
import java.util.Optional;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/**
 * A script resolved with a placeholder name at the caret, so that its tree has a node there however little has been
 * typed.
 *
 * @param offset where the placeholder begins
 */
record CaretContext(EntityResolver entities, ResolvedUnit unit, int offset) {
    static final String NAME = "__caret__";

    /** Puts a text in place of that between two offsets. */
    static CaretContext of(AnalysisSession session, ScriptSnapshot snapshot, int start, int end, String filler) {
        BodyElider.Excerpt excerpt = session.project.elider.around(snapshot, start);
        String code = excerpt.code();
        int offset = excerpt.offset();
        ScriptSnapshot filled =
                snapshot.with(code.substring(0, offset) + filler + code.substring(offset + end - start));
        AnalysisSession changed = session.with(List.of(filled));
        return new CaretContext(new EntityResolver(changed), changed.of(filled), offset);
    }

    /** Empty in a comment or a string, and where the parser skipped it after an error. */
    Optional<Occurrence> occurrence() {
        return unit.occurrenceAt(offset)
                .filter(found ->
                        found.name().equals(NAME) && found.node().span().start() == offset);
    }

    boolean isInCode() {
        List<Token> tokens = Highlighter.lex(
                        unit.snapshot.code().substring(0, offset + NAME.length()), Highlighter.State.START)
                .tokens();
        return tokens.get(tokens.size() - 1).kind() == TokenKind.IDENTIFIER;
    }
}
