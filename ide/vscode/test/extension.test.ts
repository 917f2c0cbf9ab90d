import assert from "node:assert/strict";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import * as command from "../src/command";
import { read } from "./support";

/** Activates the extension with stand-ins for VS Code, and gives the language server that it starts. */
function serverFor(setting: string[]): Promise<unknown> {
  return new Promise((started) => {
    const register = () => undefined;
    const modules: Record<string, unknown> = {
      "./command": command,
      vscode: {
        commands: { registerCommand: register },
        debug: { registerDebugConfigurationProvider: register, registerDebugAdapterDescriptorFactory: register },
        workspace: { onDidChangeConfiguration: register, getConfiguration: () => ({ get: () => setting }) },
      },
      "vscode-languageclient/node": {
        LanguageClient: function (_id: string, _name: string, server: unknown) {
          return { start: async () => started(server) };
        },
      },
    };
    const load = runInThisContext(`(exports, require) => { ${read("out/src/extension.js")}\n return exports }`);
    load({}, (name: string) => modules[name]).activate({ subscriptions: [], extensionPath: "/extension" });
  });
}

test("a workspace cannot choose the program, by a setting or by a file in its folder", async () => {
  const settings: Record<string, { scope: string }> = JSON.parse(read("package.json")).contributes.configuration
    .properties;
  assert.deepEqual(
    Object.values(settings).map((setting) => setting.scope),
    ["machine"],
  );

  const options = { cwd: "/extension" };
  assert.deepEqual(await serverFor([]), { command: "nuthatch", args: ["lsp"], options });
  assert.deepEqual(await serverFor(["java", "-jar", "n.jar"]), {
    command: "java",
    args: ["-jar", "n.jar", "lsp"],
    options,
  });
});
