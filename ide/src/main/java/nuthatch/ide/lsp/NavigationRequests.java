package nuthatch.ide.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import nuthatch.ide.lsp.Questions.Asked;
import nuthatch.vm.analysis.editor.Description;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The requests about the name or the call at a position. */
record NavigationRequests(Questions questions, ClientFeatures features) {
    @JsonRequest("textDocument/hover")
    CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        return questions.ask(params, this::hoverAt);
    }

    @JsonRequest("textDocument/signatureHelp")
    CompletableFuture<@Nullable SignatureHelp> signatureHelp(SignatureHelpParams params) {
        return questions.ask(params, this::signaturesAt);
    }

    @JsonRequest("textDocument/definition")
    CompletableFuture<List<Location>> definition(DefinitionParams params) {
        return questions.askProject(params, NavigationRequests::definitionAt);
    }

    @JsonRequest("textDocument/references")
    CompletableFuture<List<Location>> references(ReferenceParams params) {
        return questions.askProject(params, asked -> {
            List<Location> unwanted = params.getContext().isIncludeDeclaration() ? List.of() : definitionAt(asked);
            return asked.analysis().references(asked.script(), asked.position()).stream()
                    .map(asked.places()::location)
                    .filter(location -> !unwanted.contains(location))
                    .toList();
        });
    }

    @JsonRequest("textDocument/documentHighlight")
    CompletableFuture<List<DocumentHighlight>> documentHighlight(DocumentHighlightParams params) {
        return questions.ask(
                params,
                asked -> asked.analysis().highlights(asked.script(), asked.position()).stream()
                        .map(found -> new DocumentHighlight(
                                asked.places().range(found.place()),
                                found.isWrite() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read))
                        .toList());
    }

    private static List<Location> definitionAt(Asked asked) {
        return asked.analysis().definition(asked.script(), asked.position()).stream()
                .map(asked.places()::location)
                .toList();
    }

    private @Nullable Hover hoverAt(Asked asked) {
        List<Description> found = asked.analysis().hover(asked.script(), asked.position());
        boolean markdown = features.showsMarkdownInHovers();
        String text =
                found.stream().map(markdown ? Markup::markdown : Markup::plain).collect(Collectors.joining("\n\n"));
        return found.isEmpty()
                ? null
                : new Hover(new MarkupContent(markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, text));
    }

    private @Nullable SignatureHelp signaturesAt(Asked asked) {
        List<SignatureInformation> found = asked.analysis().signatureHelp(asked.script(), asked.position()).stream()
                .map(this::signature)
                .toList();
        return found.isEmpty() ? null : new SignatureHelp(found, 0, 0);
    }

    /** A client only marks the parameter that is being given, so just that one is listed. */
    private SignatureInformation signature(nuthatch.vm.analysis.editor.SignatureHelp help) {
        String label = help.function().declaration();
        var parameter = new ParameterInformation(label.substring(help.start(), help.end()));
        if (features.takesParameterOffsets()) {
            parameter.setLabel(Tuple.two(help.start(), help.end()));
        }
        return new SignatureInformation(
                label, help.function().documentation(), help.start() == help.end() ? List.of() : List.of(parameter));
    }
}
