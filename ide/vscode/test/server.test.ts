import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { PassThrough } from "node:stream";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver-protocol/node";
import { built, folderWith } from "./support";

test("the language server talks to VS Code's protocol library", { timeout: 120_000 }, async (t) => {
  const folder = folderWith(t, { "lib.nut": "function heal(unit) { return unit }\nreturn { heal }\n" });
  const uri = (name: string) => pathToFileURL(path.join(folder, name)).href;
  const { command, args } = built("lsp");
  const server = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => server.kill());
  const wire = new PassThrough();
  wire.pipe(server.stdin);
  const connection = lsp.createProtocolConnection(server.stdout, wire);
  const garbled: unknown[] = [];
  connection.onError((error) => garbled.push(error));
  const diagnostics = new Promise<lsp.PublishDiagnosticsParams>((resolve) =>
    connection.onNotification(lsp.PublishDiagnosticsNotification.type, resolve),
  );
  connection.listen();

  await connection.sendRequest(lsp.InitializeRequest.type, { processId: null, rootUri: uri(""), capabilities: {} });
  await connection.sendNotification(lsp.InitializedNotification.type, {});
  const textDocument = {
    uri: uri("user.nut"),
    languageId: "quirrel",
    version: 1,
    text: 'from "lib.nut" import heal\nprint("😀",heal(hp))\n',
  };
  await connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, { textDocument });
  const at = { textDocument, position: { line: 1, character: 11 } };

  // The request and its cancellation are held back, so that they arrive together.
  wire.pause();
  const cancellation = new lsp.CancellationTokenSource();
  const references = connection.sendRequest(
    lsp.ReferencesRequest.type,
    { ...at, context: { includeDeclaration: true } },
    cancellation.token,
  );
  cancellation.cancel();
  await connection.sendNotification(lsp.DidSaveTextDocumentNotification.type, { textDocument });
  wire.resume();
  await assert.rejects(references, { code: lsp.LSPErrorCodes.RequestCancelled });

  assert.deepEqual((await diagnostics).diagnostics[0]?.range, lsp.Range.create(1, 16, 1, 18));
  assert.deepEqual(await connection.sendRequest(lsp.DefinitionRequest.type, at), [
    { uri: uri("lib.nut"), range: lsp.Range.create(0, 9, 0, 13) },
  ]);
  assert.deepEqual(
    await connection.sendRequest(lsp.DocumentFormattingRequest.type, {
      textDocument,
      options: { tabSize: 2, insertSpaces: true },
    }),
    [lsp.TextEdit.insert({ line: 1, character: 11 }, " ")],
  );

  assert.equal(await connection.sendRequest(lsp.ShutdownRequest.type), null);
  const exit = once(server, "exit");
  await connection.sendNotification(lsp.ExitNotification.type);
  assert.deepEqual(await exit, [0, null]);
  assert.deepEqual(garbled, []);
});
