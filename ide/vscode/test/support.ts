import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestContext } from "node:test";
import { type CommandLine, commandLine } from "../src/command";

/** Reads a file, by its path from the extension's folder. */
export function read(file: string): string {
  return readFileSync(path.join(__dirname, "../..", file), "utf8");
}

/** One of the servers in the jar that Maven has built. */
export function built(server: "lsp" | "dap"): CommandLine {
  const jar = path.join(__dirname, "../../../target/nuthatch.jar");
  return commandLine(["java", "-XX:TieredStopAtLevel=1", "-jar", jar], server);
}

/** A folder with some files, which lasts as long as a test. */
export function folderWith(test: TestContext, files: Record<string, string>): string {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "nuthatch é ")));
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}
