import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { test, type TestContext } from "node:test";
import { DebugClient } from "@vscode/debugadapter-testsupport";
import { built, folderWith, read } from "./support";

const ADAPTER = "../../debugger/src/main/java/nuthatch/debugger/dap";
const schemas = JSON.parse(read("package.json")).contributes.debuggers[0].configurationAttributes;
const patiently = { timeout: 120_000 };

/** The library can start only a program with one argument. */
class Adapter extends DebugClient {
  constructor(t: TestContext, folder: string) {
    super("", "", "quirrel");
    const { command, args } = built("dap");
    const env = { ...process.env, NUTHATCH_AGENTS: folder };
    const adapter = spawn(command, args, { cwd: folder, env, stdio: ["pipe", "pipe", "inherit"] });
    t.after(() => adapter.kill());
    this.defaultTimeout = patiently.timeout;
    this.connect(adapter.stdout, adapter.stdin);
  }
}

function namesIn(source: string, pattern: RegExp): Set<string | undefined> {
  return new Set([...source.matchAll(pattern)].map((found) => found[1]));
}

test("the schemas name just the arguments that the adapter reads", () => {
  const launch = read(`${ADAPTER}/Targets.java`).match(/record LaunchArguments(\([^)]*\))/)?.[1] ?? "";
  assert.deepEqual(new Set(Object.keys(schemas.launch.properties)), namesIn(launch, / (\w+)[,)]\s*(?:\n|$)/g));
  // VS Code itself gives every configuration a name.
  assert.deepEqual(
    new Set([...Object.keys(schemas.attach.properties), "name"]),
    namesIn(read(`${ADAPTER}/AttachArguments.java`), /given\.\w+\("(\w+)"/g),
  );
});

test("a launch takes every argument of its schema", patiently, async (t) => {
  const folder = folderWith(t, {
    "main.nut": `from "system" import getenv
      from "dagor.workcycle" import defer
      let order = "".join({ c = 1, a = 2, d = 3, b = 4 }.keys())
      defer(@() print($"{::__argv[2]} {getenv("HERO")} {order}"))`,
  });
  const launch = {
    program: "main.nut",
    args: ["fast"],
    cwd: folder,
    env: { HERO: "Ann", HOME: null },
    frames: 1,
    iterSeed: 0,
    stopOnEntry: true,
    noDebug: false,
  };
  assert.deepEqual(Object.keys(launch), Object.keys(schemas.launch.properties));
  const adapter = new Adapter(t, folder);
  let output = "";
  adapter.on("output", (event) => (output += event.body.output));

  const entry = adapter.assertStoppedLocation("entry", { path: path.join(folder, "main.nut"), line: 3 });
  await Promise.all([adapter.configurationSequence(), adapter.launch(launch), entry]);
  await Promise.all([adapter.waitForEvent("terminated"), adapter.continueRequest({ threadId: 1 })]);
  assert.match(output, /fast Ann cadb/);
});

test("an attach takes every argument of its schema", patiently, async (t) => {
  const folder = folderWith(t, {});
  const game = createServer((_request, response) => response.writeHead(404).end()).listen(0, "127.0.0.1");
  t.after(() => game.close());
  await once(game, "listening");
  const adapter = new Adapter(t, folder);
  const attach = (given: object) => adapter.attachRequest(given);
  await adapter.initializeRequest();
  await adapter.configurationDoneRequest();

  await assert.rejects(attach({ pid: process.pid }), /no game with Nuthatch's agent/);
  await assert.rejects(attach({ snapshot: "crash.nutsnap", cwd: "dumps" }), /dumps.crash\.nutsnap/);
  const asked = once(game, "request");
  attach({ dagor: "darg", host: "127.0.0.1", port: (game.address() as AddressInfo).port }).catch(() => undefined);
  assert.match((await asked)[0].url, /darg/);
});
