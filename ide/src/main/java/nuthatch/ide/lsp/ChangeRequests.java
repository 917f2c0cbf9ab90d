package nuthatch.ide.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import nuthatch.ide.lsp.DiagnosticPublisher.Published;
import nuthatch.ide.lsp.Questions.Asked;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.editor.Fix;
import nuthatch.vm.analysis.editor.RefactoringException;
import nuthatch.vm.analysis.editor.Rename;
import nuthatch.vm.analysis.format.Formatted;
import nuthatch.vm.analysis.format.ScriptFormatter;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;

/** The requests whose answers change scripts: rename, quick fixes and formatting. */
final class ChangeRequests {
    static final String CREATE_STUB = "nuthatch.createStub";

    private static final Pattern NAME = Pattern.compile("\\w+");

    private final Questions questions;
    private final DocumentSync sync;
    private final LanguageClient client;
    private final Tasks tasks;
    /** The stubs that have been offered, by their paths. No other file can be asked for. */
    private final Map<String, Fix.Create> stubs = new ConcurrentHashMap<>();

    ChangeRequests(Questions questions, DocumentSync sync, LanguageClient client, Tasks tasks) {
        this.questions = questions;
        this.sync = sync;
        this.client = client;
        this.tasks = tasks;
    }

    /** Refuses before the user has thought of a new name, if it can. */
    @JsonRequest("textDocument/prepareRename")
    CompletableFuture<Range> prepareRename(PrepareRenameParams params) {
        ClientDocument document = questions.document(params.getTextDocument());
        Position caret = document.position(params.getPosition());
        String line = document.lines().line(caret.line()).content();
        return questions.askProject(params, asked -> {
            renameAt(asked);
            return NAME.matcher(line)
                    .results()
                    .filter(name -> name.start() <= caret.column() && caret.column() <= name.end())
                    .map(name -> rangeOn(caret.line(), name.start(), name.end()))
                    .findFirst()
                    .orElseThrow(() -> failure("Put the caret on the name to rename."));
        });
    }

    @JsonRequest("textDocument/rename")
    CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        return questions.askProject(params, asked -> {
            Rename rename = renameAt(asked);
            try {
                WorkspaceEdit edit = asked.places().edits(rename.changes(params.getNewName()));
                rename.reservation()
                        .ifPresent(reason -> client.showMessage(
                                new MessageParams(MessageType.Info, "The export keeps its name. " + reason)));
                return edit;
            } catch (RefactoringException refusal) {
                throw failure(refusal.reason());
            }
        });
    }

    @JsonRequest("textDocument/codeAction")
    CompletableFuture<List<CodeAction>> codeAction(CodeActionParams params) {
        List<String> only = params.getContext().getOnly();
        if (only != null && !only.contains(CodeActionKind.QuickFix) && !only.contains(CodeActionKind.Empty)) {
            return completedFuture(List.of());
        }
        var at = new TextDocumentPositionParams(
                params.getTextDocument(), params.getRange().getStart());
        var warnings =
                sync
                        .diagnostics
                        .onLine(
                                questions.document(at.getTextDocument()),
                                at.getPosition().getLine())
                        .stream()
                        .map(Published::found)
                        .toList();
        return questions.ask(
                at,
                asked -> asked.analysis().fixes(asked.script(), asked.position(), warnings).stream()
                        .map(fix -> action(fix, asked.places()))
                        .toList());
    }

    @JsonRequest("workspace/executeCommand")
    CompletableFuture<Void> executeCommand(ExecuteCommandParams params) {
        List<Object> arguments = params.getArguments();
        Fix.Create stub = params.getCommand().equals(CREATE_STUB)
                        && arguments != null
                        && arguments.size() == 1
                        && arguments.get(0) instanceof JsonPrimitive file
                ? stubs.remove(file.getAsString())
                : null;
        if (stub == null) {
            throw Lifecycle.refusal(ResponseErrorCode.InvalidParams, "No quick fix has offered that.");
        }
        return tasks.inBackground(() -> {
                    try {
                        stub.write();
                        return stub;
                    } catch (IOException refusal) {
                        throw failure("Cannot create " + stub.file() + ". " + IoErrorMessages.withAdvice(refusal));
                    }
                })
                .thenRun(sync::filesChanged);
    }

    /** The client's options are not used, so that every editor agrees with the command line. */
    @JsonRequest("textDocument/formatting")
    CompletableFuture<List<TextEdit>> formatting(DocumentFormattingParams params) {
        Text text = questions.document(params.getTextDocument()).text();
        return questions.ask(params.getTextDocument(), asked -> {
            var edits = new ArrayList<TextEdit>();
            if (ScriptFormatter.format(text, asked.script().file()) instanceof Formatted.Done done) {
                for (int line = 0; line < text.lines().size(); line++) {
                    String before = text.lines().get(line).content();
                    String after = done.text().lines().get(line).content();
                    if (!before.equals(after)) {
                        edits.add(difference(line, before, after));
                    }
                }
            }
            return edits;
        });
    }

    /** Without what both versions of a line begin and end with, so that the client's caret stays where it can. */
    private static TextEdit difference(int line, String before, String after) {
        int start = Arrays.mismatch(before.toCharArray(), after.toCharArray());
        int end = before.length();
        int growth = after.length() - before.length();
        while (Math.min(end, end + growth) > start && before.charAt(end - 1) == after.charAt(end + growth - 1)) {
            end--;
        }
        return new TextEdit(rangeOn(line, start, end), after.substring(start, end + growth));
    }

    private CodeAction action(Fix fix, ClientPlaces places) {
        var action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        if (fix instanceof Fix.Rewrite rewrite) {
            action.setEdit(places.edits(List.of(rewrite.change())));
        } else if (fix instanceof Fix.Create stub) {
            stubs.put(stub.file().toString(), stub);
            action.setCommand(
                    new Command(fix.title(), CREATE_STUB, List.of(stub.file().toString())));
        }
        return action;
    }

    private static Rename renameAt(Asked asked) {
        try {
            return asked.analysis().rename(asked.script(), asked.position());
        } catch (RefactoringException refusal) {
            throw failure(refusal.reason());
        }
    }

    private static Range rangeOn(int line, int start, int end) {
        return ClientPlaces.range(new Position(line, start), new Position(line, end));
    }

    private static ResponseErrorException failure(String reason) {
        return Lifecycle.refusal(ResponseErrorCode.RequestFailed, reason);
    }
}
