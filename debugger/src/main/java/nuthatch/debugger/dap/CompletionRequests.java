package nuthatch.debugger.dap;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static nuthatch.debugger.dap.ClientConventions.required;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.session.KnownName;
import nuthatch.debugger.session.PartialName;
import nuthatch.debugger.session.Session;
import org.eclipse.lsp4j.debug.CompletionItem;
import org.eclipse.lsp4j.debug.CompletionItemType;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Completes what is typed in a client's debug console. */
final class CompletionRequests {
    record Offered(List<CompletionItem> targets) {}

    private final CurrentSession session;
    private final ClientConventions conventions;

    CompletionRequests(CurrentSession session, ClientConventions conventions) {
        this.session = session;
        this.conventions = conventions;
    }

    /** A client asks at every key, so what cannot be evaluated gives no items rather than an error. */
    @JsonRequest
    CompletableFuture<Offered> completions(CompletionsArguments request) {
        PartialName partial = PartialName.atEndOf(beforeCaret(request)).orElse(null);
        if (partial == null) {
            return completedFuture(new Offered(List.of()));
        }
        return partial.completions(session.get(), requireNonNullElse(request.getFrameId(), Session.CURRENT_FRAME))
                .exceptionally(refused -> List.of())
                .thenApply(names -> new Offered(
                        names.stream().map(name -> item(name, partial)).toList()));
    }

    private String beforeCaret(CompletionsArguments request) {
        String text = required(request.getText(), "text");
        int start = 0;
        for (int line = request.getLine() == null ? 1 : conventions.lineFromClient(request.getLine());
                line > 1 && text.indexOf('\n', start) >= 0;
                line--) {
            start = text.indexOf('\n', start) + 1;
        }
        int column = Math.max(0, request.getColumn() - conventions.firstColumn());
        return text.substring(0, start + Math.min(column, text.length() - start));
    }

    private static CompletionItem item(KnownName name, PartialName partial) {
        CompletionItem item = new CompletionItem();
        item.setLabel(name.name());
        item.setDetail(name.type());
        item.setLength(partial.prefix().length());
        if (partial.receiver().isEmpty()) {
            item.setType(name.isFunction() ? CompletionItemType.FUNCTION : CompletionItemType.VARIABLE);
        } else {
            item.setType(name.isFunction() ? CompletionItemType.METHOD : CompletionItemType.FIELD);
        }
        return item;
    }
}
