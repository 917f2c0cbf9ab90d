package nuthatch.ide.editing.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.complete.Completer;
import nuthatch.ide.editing.complete.Suggestion;
import nuthatch.ide.editing.language.LanguageConversions;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.editor.CompletionItem;
import nuthatch.vm.analysis.editor.CompletionList;
import nuthatch.vm.analysis.editor.SymbolKind;
import nuthatch.vm.analysis.snippets.CodeSnippet;
import nuthatch.vm.analysis.snippets.Snippets;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/** Completes names, module paths and snippets in scripts. */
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
        List<CodeSnippet> snippets = Snippets.at(document, caret);
        return language.ask(document, (analysis, snapshot) -> {
            CompletionList items = analysis.complete(snapshot, caret);
            var all = new ArrayList<Suggestion>();
            for (CompletionItem item : items.all()) {
                all.add(suggestion(item));
                if (item.kind() == SymbolKind.KEYWORD) {
                    snippets.stream()
                            .filter(snippet -> snippet.prefix().equals(item.text()))
                            .forEach(snippet -> all.add(suggestion(snippet)));
                }
            }
            return new Offer(items.start(), all, items.isIncomplete());
        });
    }

    private static Suggestion suggestion(CodeSnippet snippet) {
        return new Suggestion(
                Icon.EDIT,
                snippet.prefix(),
                snippet.description().substring(snippet.prefix().length()).strip(),
                new Suggestion.Expands(snippet),
                () -> CompletableFuture.completedFuture(Optional.empty()));
    }

    private static Suggestion.Effect effectOf(CompletionItem item) {
        CompletionItem.AutoImport needed = item.autoImport();
        if (needed != null) {
            return new Suggestion.AddsImport(
                    needed.edit().place().start(), needed.edit().replacement());
        }
        return item.kind() == SymbolKind.FOLDER ? new Suggestion.LeadsOn() : new Suggestion.Types();
    }

    private Suggestion suggestion(CompletionItem item) {
        CompletionItem.AutoImport needed = item.autoImport();
        return new Suggestion(
                LanguageConversions.icon(item.kind()),
                item.text(),
                // A long detail is cut off at its end, and the module is what tells two such rows apart.
                needed == null
                        ? item.detail()
                        : "from \"%s\"  %s"
                                .formatted(needed.module(), item.detail())
                                .strip(),
                effectOf(item),
                () -> tasks.inBackground(item.description()::get).thenApply(found -> found.map(DescriptionCards::of)));
    }
}
