package nuthatch.ide.lsp;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Map;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;

/** What a client has said that it can do. Any part of that may be missing. */
record ClientFeatures(JsonElement capabilities) {
    static ClientFeatures of(ClientCapabilities capabilities) {
        return new ClientFeatures(new MessageJsonHandler(Map.of()).getGson().toJsonTree(capabilities));
    }

    boolean hasSnippets() {
        return has("textDocument.completion.completionItem.snippetSupport");
    }

    boolean showsLabelDetails() {
        return has("textDocument.completion.completionItem.labelDetailsSupport");
    }

    boolean showsMarkdownInHovers() {
        JsonElement formats = at("textDocument.hover.contentFormat");
        return formats.isJsonArray() && formats.getAsJsonArray().contains(new JsonPrimitive(MarkupKind.MARKDOWN));
    }

    boolean takesParameterOffsets() {
        return has("textDocument.signatureHelp.signatureInformation.parameterInformation.labelOffsetSupport");
    }

    boolean nestsSymbols() {
        return has("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport");
    }

    boolean preparesRename() {
        return has("textDocument.rename.prepareSupport");
    }

    boolean checksVersionsOfEdits() {
        return has("workspace.workspaceEdit.documentChanges");
    }

    boolean watchesFiles() {
        return has("workspace.didChangeWatchedFiles.dynamicRegistration");
    }

    boolean watchesAnyFolder() {
        return has("workspace.didChangeWatchedFiles.relativePatternSupport");
    }

    boolean refreshesColours() {
        return has("workspace.semanticTokens.refreshSupport");
    }

    private boolean has(String path) {
        return at(path).equals(new JsonPrimitive(true));
    }

    private JsonElement at(String path) {
        JsonElement found = capabilities;
        for (String key : path.split("\\.", -1)) {
            found = found instanceof JsonObject object && object.has(key) ? object.get(key) : new JsonObject();
        }
        return found;
    }
}
