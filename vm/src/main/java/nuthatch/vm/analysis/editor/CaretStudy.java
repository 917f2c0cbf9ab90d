package nuthatch.vm.analysis.editor;

import java.util.List;
import java.util.Optional;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/**
 * A study of a script in which a made-up name stands at the caret, so that the tree has a node there however little has
 * been typed.
 *
 * @param offset where that name begins
 */
record CaretStudy(Meanings meanings, Study study, int offset) {
    static final String NAME = "__caret__";

    /** Puts a text in place of that between two offsets. */
    static CaretStudy of(Studies studies, Draft draft, int start, int end, String filler) {
        Abridger.Excerpt excerpt = studies.project.abridger.around(draft, start);
        String code = excerpt.code();
        int offset = excerpt.offset();
        Draft filled = draft.with(code.substring(0, offset) + filler + code.substring(offset + end - start));
        Studies changed = studies.with(List.of(filled));
        return new CaretStudy(new Meanings(changed), changed.of(filled), offset);
    }

    /** Empty in a comment or a string, and where the parser skipped it after an error. */
    Optional<Mention> mention() {
        return study.mentionAt(offset)
                .filter(found ->
                        found.name().equals(NAME) && found.node().span().start() == offset);
    }

    boolean isInCode() {
        List<Token> tokens = Highlighter.lex(
                        study.draft.code().substring(0, offset + NAME.length()), Highlighter.State.START)
                .tokens();
        return tokens.get(tokens.size() - 1).kind() == TokenKind.IDENTIFIER;
    }
}
