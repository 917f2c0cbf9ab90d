package nuthatch.ide.editing.assist;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import nuthatch.ide.editing.complete.Completer;
import nuthatch.ide.editing.complete.Suggestion;
import nuthatch.ide.editing.language.LanguageConversions;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.editor.CompletionItem;
import nuthatch.vm.analysis.editor.CompletionList;
import nuthatch.vm.analysis.editor.SymbolKind;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/** Completes names and module paths in scripts. */
public final class QuirrelCompleter implements Completer {
    private static final Pattern ASKS_FOR_MODULE = Pattern.compile("require|require_optional|import|from");

    private final LanguageSupport language;
    private final Tasks tasks;

    public QuirrelCompleter(LanguageSupport language, Tasks tasks) {
        this.language = language;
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
        return language.ask(document, (analysis, snapshot) -> {
            CompletionList items = analysis.complete(snapshot, caret);
            return new Offer(
                    items.start(), items.all().stream().map(this::suggestion).toList());
        });
    }

    private Suggestion suggestion(CompletionItem item) {
        return new Suggestion(
                LanguageConversions.icon(item.kind()),
                item.text(),
                item.detail(),
                item.kind() == SymbolKind.FOLDER,
                () -> tasks.inBackground(item.description()::get).thenApply(found -> found.map(DescriptionCards::of)));
    }
}
