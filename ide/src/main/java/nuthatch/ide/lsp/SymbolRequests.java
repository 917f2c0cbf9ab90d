package nuthatch.ide.lsp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.shell.pick.Fuzzy;
import nuthatch.vm.analysis.editor.DocumentSemantics.SemanticToken;
import nuthatch.vm.analysis.editor.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.SemanticTokenModifiers;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** The requests about all the names of a script, or of the project. */
record SymbolRequests(Questions questions, ClientFeatures features) {
    private static final int MOST_FOUND = 500;

    // The bits of the legend's modifiers.
    private static final int READONLY = 1;
    private static final int CAPTURED = 2;

    static SemanticTokensLegend legend() {
        return new SemanticTokensLegend(
                List.of(SemanticTokenTypes.Variable), List.of(SemanticTokenModifiers.Readonly, "captured"));
    }

    @JsonRequest("textDocument/documentSymbol")
    CompletableFuture<List<?>> documentSymbol(DocumentSymbolParams params) {
        return questions.ask(params.getTextDocument(), asked -> {
            List<DocumentSymbol> outline = asked.analysis().documentSymbols(asked.script());
            return features.nestsSymbols() ? nested(outline, asked.places()) : flat(outline, asked.places());
        });
    }

    @JsonRequest("workspace/symbol")
    CompletableFuture<List<WorkspaceSymbol>> symbol(WorkspaceSymbolParams params) {
        return questions.askProject((analysis, places) -> {
            List<DocumentSymbol> found =
                    Fuzzy.rank(params.getQuery(), analysis.workspaceSymbols(), DocumentSymbol::name, symbol -> "");
            return flat(found.subList(0, Math.min(found.size(), MOST_FOUND)), places);
        });
    }

    /** Each token is five numbers, of which the line and the column count from the token before. */
    @JsonRequest("textDocument/semanticTokens/full")
    CompletableFuture<SemanticTokens> semanticTokens(SemanticTokensParams params) {
        return questions.ask(params.getTextDocument(), asked -> {
            List<List<SemanticToken>> marks =
                    asked.analysis().semantics(asked.script()).marks();
            var data = new ArrayList<Integer>();
            int lastLine = 0;
            for (int line = 0; line < marks.size(); line++) {
                int lastColumn = 0;
                for (SemanticToken mark : inOrder(marks.get(line))) {
                    int modifiers = switch (mark.meaning()) {
                        case CONSTANT -> READONLY;
                        case FREE_VARIABLE -> CAPTURED;
                        case NAME -> 0;
                    };
                    data.addAll(List.of(
                            line - lastLine, mark.start() - lastColumn, mark.end() - mark.start(), 0, modifiers));
                    lastLine = line;
                    lastColumn = mark.start();
                }
            }
            return new SemanticTokens(data);
        });
    }

    private static List<SemanticToken> inOrder(List<SemanticToken> marks) {
        return marks.stream()
                .distinct()
                .sorted(Comparator.comparingInt(SemanticToken::start))
                .toList();
    }

    private static List<org.eclipse.lsp4j.DocumentSymbol> nested(List<DocumentSymbol> outline, ClientPlaces places) {
        var top = new ArrayList<org.eclipse.lsp4j.DocumentSymbol>();
        var childrenOf = new IdentityHashMap<DocumentSymbol, List<org.eclipse.lsp4j.DocumentSymbol>>();
        for (DocumentSymbol symbol : outline) {
            var entry = new org.eclipse.lsp4j.DocumentSymbol(
                    nameOf(symbol), kindOf(symbol), places.range(symbol.extent()), places.range(symbol.place()));
            entry.setChildren(new ArrayList<>());
            childrenOf.put(symbol, entry.getChildren());
            childrenOf.getOrDefault(symbol.parent(), top).add(entry);
        }
        return top;
    }

    /** With a whole location, this is also what the protocol calls a SymbolInformation. */
    private static List<WorkspaceSymbol> flat(List<DocumentSymbol> symbols, ClientPlaces places) {
        return symbols.stream()
                .map(symbol -> new WorkspaceSymbol(
                        nameOf(symbol),
                        kindOf(symbol),
                        Either.forLeft(places.location(symbol.place())),
                        symbol.parent() == null ? null : symbol.parent().name()))
                .toList();
    }

    /** The protocol forbids a blank name, which a slot can have. */
    private static String nameOf(DocumentSymbol symbol) {
        return symbol.name().isBlank() ? "\"" + symbol.name() + "\"" : symbol.name();
    }

    private static SymbolKind kindOf(DocumentSymbol symbol) {
        return switch (symbol.kind()) {
            case VARIABLE, KEYWORD -> SymbolKind.Variable;
            case FUNCTION -> SymbolKind.Function;
            case CLASS -> SymbolKind.Class;
            case CONSTANT -> SymbolKind.Constant;
            case ENUM -> SymbolKind.Enum;
            case SLOT -> SymbolKind.Field;
            case MODULE, FOLDER -> SymbolKind.Module;
        };
    }
}
