package nuthatch.ide.assist;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import nuthatch.ide.complete.Completer;
import nuthatch.ide.complete.Suggestion;
import nuthatch.ide.document.Document;
import nuthatch.ide.insight.Insight;
import nuthatch.ide.insight.Terms;
import nuthatch.ide.task.Tasks;
import nuthatch.vm.analysis.editor.Proposal;
import nuthatch.vm.analysis.editor.Proposals;
import nuthatch.vm.analysis.editor.Role;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/** Completes names and module paths in scripts. */
public final class QuirrelCompleter implements Completer {
    private static final Pattern ASKS_FOR_MODULE = Pattern.compile("require|require_optional|import|from");

    private final Insight insight;
    private final Tasks tasks;

    public QuirrelCompleter(Insight insight, Tasks tasks) {
        this.insight = insight;
        this.tasks = tasks;
    }

    @Override
    public boolean knows(Document document) {
        return document.origin().isScript();
    }

    @Override
    public boolean invites(Document document, Position caret) {
        List<Token> tokens = document.tokens().on(caret.line());
        int index = 0;
        while (index < tokens.size() && tokens.get(index).end() < caret.column()) {
            index++;
        }
        if (index == tokens.size() || tokens.get(index).start() >= caret.column()) {
            return false;
        }
        TokenKind kind = tokens.get(index).kind();
        return switch (kind) {
            case DOT, NULL_SAFE_DOT, TYPE_DOT, NULL_SAFE_TYPE_DOT, ROOT, IDENTIFIER -> true;
            case STRING, INVALID -> {
                int before = index > 0 && tokens.get(index - 1).kind() == TokenKind.LEFT_PAREN ? index - 2 : index - 1;
                yield before >= 0
                        && ASKS_FOR_MODULE
                                .matcher(document.line(caret.line()).content())
                                .region(
                                        tokens.get(before).start(),
                                        tokens.get(before).end())
                                .matches();
            }
            default -> kind.category() == TokenKind.Category.KEYWORD;
        };
    }

    @Override
    public CompletableFuture<Offer> complete(Document document, Position caret) {
        return insight.ask(document, (inquiry, draft) -> {
            Proposals proposals = inquiry.complete(draft, caret);
            return new Offer(
                    proposals.start(),
                    proposals.all().stream().map(this::suggestion).toList());
        });
    }

    private Suggestion suggestion(Proposal proposal) {
        return new Suggestion(
                Terms.icon(proposal.role()),
                proposal.text(),
                proposal.detail(),
                proposal.role() == Role.FOLDER,
                () -> tasks.inBackground(proposal.description()::get).thenApply(found -> found.map(Cards::of)));
    }
}
