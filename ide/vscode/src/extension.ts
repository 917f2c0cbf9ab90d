import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { commandLine } from "./command";

const LANGUAGE = "quirrel";

let client: LanguageClient | undefined;

/** Restarts take turns, so that there is never more than one server. */
let restarts = Promise.resolve();

export function activate(context: vscode.ExtensionContext): void {
  const restart = () => (restarts = restarts.then(stopServer).then(() => startServer(context)));
  context.subscriptions.push(
    vscode.commands.registerCommand("nuthatch.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("nuthatch.command") && restart()),
    vscode.debug.registerDebugConfigurationProvider(LANGUAGE, { resolveDebugConfiguration }),
    vscode.debug.registerDebugAdapterDescriptorFactory(LANGUAGE, { createDebugAdapterDescriptor }),
  );
  void restart();
}

export function deactivate(): Promise<void> {
  return restarts.then(stopServer);
}

/** The setting's scope is `machine`, so no workspace can give it a value. */
function setting(): string[] {
  return vscode.workspace.getConfiguration("nuthatch").get("command", []);
}

async function startServer(context: vscode.ExtensionContext): Promise<void> {
  // The workspace may be untrusted, so it must not be the working folder: a relative path is sought there, and on
  // Windows so is any program.
  const server = { ...commandLine(setting(), "lsp"), options: { cwd: context.extensionPath } };
  const documentSelector = ["file", "untitled"].map((scheme) => ({ language: LANGUAGE, scheme }));
  client = new LanguageClient("nuthatch", "Nuthatch", server, { documentSelector });
  await client.start().catch(() => void offerSetting(server.command));
}

async function stopServer(): Promise<void> {
  const old = client;
  client = undefined;
  // That of a server which never started, or has hung, rejects, and there is nothing more to do about it.
  await old?.dispose().catch(() => undefined);
}

async function offerSetting(command: string): Promise<void> {
  const message = `Cannot start "${command}". Install Nuthatch, or say in the setting nuthatch.command where it is.`;
  if (await vscode.window.showErrorMessage(message, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "nuthatch.command");
  }
}

/** Without a `launch.json`, F5 debugs the script in the editor. */
function resolveDebugConfiguration(_folder: unknown, given: vscode.DebugConfiguration): vscode.DebugConfiguration {
  return !given.request && vscode.window.activeTextEditor?.document.languageId === LANGUAGE
    ? { ...given, type: LANGUAGE, request: "launch", name: "Debug this script", program: "${file}" }
    : given;
}

/** VS Code debugs only in a trusted workspace. The relative paths of a configuration count from its folder. */
function createDebugAdapterDescriptor(session: vscode.DebugSession): vscode.DebugAdapterDescriptor {
  const { command, args } = commandLine(setting(), "dap");
  return new vscode.DebugAdapterExecutable(command, args, { cwd: session.workspaceFolder?.uri.fsPath });
}
