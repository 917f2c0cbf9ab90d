/** A program with its arguments. */
export interface CommandLine {
  command: string;
  args: string[];
}

/** How to start one of Nuthatch's servers, given the setting `nuthatch.command`. */
export function commandLine(setting: readonly string[], server: "lsp" | "dap"): CommandLine {
  const installed = process.platform === "win32" ? "nuthatch-cli.exe" : "nuthatch";
  const [command = installed, ...args] = setting;
  return { command, args: [...args, server] };
}
