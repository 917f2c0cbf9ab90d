package nuthatch.ide.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.gson.JsonPrimitive;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.editor.CompletionItem.AutoImport;
import nuthatch.vm.analysis.editor.SymbolKind;
import nuthatch.vm.analysis.snippets.CodeSnippet;
import nuthatch.vm.analysis.snippets.Snippets;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.TextDocument;
import org.eclipse.lsp4j.CompletionContext;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionItemLabelDetails;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.InsertTextMode;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Completion. The client narrows the list by what is typed. */
final class SuggestionRequests {
    static final List<String> TRIGGERS = List.of(".", ":", "\"", "/");

    /** The latest list, whose items have its number and their index as their data. */
    private record Offered(int number, List<nuthatch.vm.analysis.editor.CompletionItem> items) {}

    private final Questions questions;
    private final ClientFeatures features;
    private final Tasks tasks;
    private int lists;
    private Offered latest = new Offered(0, List.of());

    SuggestionRequests(Questions questions, ClientFeatures features, Tasks tasks) {
        this.questions = questions;
        this.features = features;
        this.tasks = tasks;
    }

    @JsonRequest("textDocument/completion")
    CompletableFuture<CompletionList> completion(CompletionParams params) {
        ClientDocument document = questions.document(params.getTextDocument());
        Position caret = document.position(params.getPosition());
        if (!isInvited(params.getContext(), document.lines(), caret)) {
            return completedFuture(new CompletionList(List.of()));
        }
        List<CodeSnippet> snippets = features.hasSnippets() ? Snippets.at(document.lines(), caret) : List.of();
        int number = ++lists;
        return questions.ask(params, asked -> {
            var found = asked.analysis().complete(asked.script(), caret);
            tasks.after(Duration.ZERO, () -> {
                latest = number > latest.number() ? new Offered(number, found.all()) : latest;
            });
            Range word = ClientPlaces.range(found.start(), caret);
            var items = new ArrayList<CompletionItem>();
            for (var each : found.all()) {
                CompletionItem item = item(each, word, asked.places());
                item.setData(number + ":" + items.size());
                items.add(item);
            }
            snippets.forEach(snippet -> items.add(item(snippet, word)));
            for (int index = 0; index < items.size(); index++) {
                items.get(index).setSortText(Integer.toString(1_000_000 + index));
            }
            return new CompletionList(found.isIncomplete(), items);
        });
    }

    /** Adds the documentation, which may take other scripts to be read. */
    @JsonRequest("completionItem/resolve")
    CompletableFuture<CompletionItem> resolve(CompletionItem item) {
        String prefix = latest.number() + ":";
        if (!(item.getData() instanceof JsonPrimitive data && data.getAsString().startsWith(prefix))) {
            return completedFuture(item);
        }
        var offered = latest.items().get(Integer.parseInt(data.getAsString().substring(prefix.length())));
        return tasks.inBackground(() -> {
            offered.description().get().ifPresent(found -> item.setDocumentation(Markup.plain(found)));
            return item;
        });
    }

    /** A colon asks for a list only as part of {@code ::}, and a quote or a slash only in a string, which may name a module. */
    private static boolean isInvited(@Nullable CompletionContext context, TextDocument document, Position caret) {
        String trigger = context == null ? null : context.getTriggerCharacter();
        if (trigger == null || trigger.equals(".")) {
            return true;
        }
        return trigger.equals(":")
                ? document.line(caret.line()).content().startsWith("::", caret.column() - 2)
                : document.tokens().isInProse(caret);
    }

    private CompletionItem item(nuthatch.vm.analysis.editor.CompletionItem found, Range word, ClientPlaces places) {
        var item = new CompletionItem(found.text());
        var edit = new TextEdit(word, found.text());
        item.setKind(kindOf(found.kind()));
        item.setDetail(found.detail());
        item.setTextEdit(Either.forLeft(edit));
        AutoImport needed = found.autoImport();
        if (needed != null) {
            item.setDetail((found.detail() + " from \"" + needed.module() + "\"").strip());
            if (features.showsLabelDetails()) {
                var details = new CompletionItemLabelDetails();
                details.setDescription(needed.module());
                item.setLabelDetails(details);
            }
            TextEdit line = places.edit(needed.edit());
            // The protocol forbids two edits at one position.
            if (line.getRange().getStart().equals(word.getStart())) {
                edit.setNewText(line.getNewText() + found.text());
            } else {
                item.setAdditionalTextEdits(List.of(line));
            }
        }
        return item;
    }

    private static CompletionItem item(CodeSnippet snippet, Range word) {
        var item = new CompletionItem(snippet.description());
        item.setKind(CompletionItemKind.Snippet);
        item.setFilterText(snippet.prefix());
        item.setInsertTextFormat(InsertTextFormat.Snippet);
        item.setInsertTextMode(InsertTextMode.AdjustIndentation);
        item.setTextEdit(Either.forLeft(new TextEdit(word, snippet.body())));
        return item;
    }

    private static CompletionItemKind kindOf(SymbolKind kind) {
        return switch (kind) {
            case VARIABLE -> CompletionItemKind.Variable;
            case FUNCTION -> CompletionItemKind.Function;
            case CLASS -> CompletionItemKind.Class;
            case CONSTANT -> CompletionItemKind.Constant;
            case ENUM -> CompletionItemKind.Enum;
            case SLOT -> CompletionItemKind.Field;
            case MODULE -> CompletionItemKind.Module;
            case FOLDER -> CompletionItemKind.Folder;
            case KEYWORD -> CompletionItemKind.Keyword;
        };
    }
}
