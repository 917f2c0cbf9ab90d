import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";
import { read } from "./support";

const grammar = new Registry({
  onigLib: loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"))).then(() => ({
    createOnigScanner,
    createOnigString,
  })),
  loadGrammar: async () => parseRawGrammar(read("syntaxes/quirrel.tmLanguage.json"), "quirrel.json"),
}).loadGrammar("source.quirrel");

/** The innermost scope at the last place where some text begins. */
async function scopeOf(text: string, code: string): Promise<string | undefined> {
  const loaded = await grammar;
  assert.ok(loaded);
  let state = INITIAL;
  let scope;
  for (const line of code.split("\n")) {
    const { tokens, ruleStack } = loaded.tokenizeLine(line, state);
    state = ruleStack;
    scope = tokens.findLast((token) => token.startIndex <= line.lastIndexOf(text))?.scopes.at(-1) ?? scope;
  }
  return scope?.replace(/\.quirrel$/, "");
}

test("every keyword of the lexer is one here too", async () => {
  const lexer = read("../../vm/src/main/java/nuthatch/vm/syntax/TokenKind.java");
  const words = [...lexer.matchAll(/Category\.\w+, "(\w+)"/g)].map((found) => found[1] as string);
  assert.ok(words.length > 30);
  for (const word of words) {
    assert.match((await scopeOf(word, word)) ?? "", /^(keyword|storage|\w+\.language)/, word);
  }
});

test("strings and comments end where the lexer ends them", async () => {
  for (const before of [
    '@"a\\"',
    '@"a""\n// b"',
    '@@"a""b"',
    '"a\\"//"',
    "'\"'",
    '$"{ {a = "}"}.a } \\{"',
    '"open\n',
    "/* \n */",
  ]) {
    assert.equal(await scopeOf("after", `${before} + after`), "variable.other.readwrite", before);
  }
});

test("each kind of token has its scope", async () => {
  for (const [code, text, scope] of [
    ['$"a {count} b"', "count", "variable.other.readwrite"],
    ['$"a {count} b"', "b", "string.interpolated"],
    ['@"a\nif"', "if", "string.quoted.other.verbatim"],
    ['from "math" import min as least', "as ", "keyword.control.import"],
    ["let from = 1", "from", "variable.other.readwrite"],
    ["#default:allow-switch-statement", "switch", "keyword.other.directive"],
    ["options?.default", "default", "variable.other.property"],
    ["list.$clone()", "clone", "entity.name.function"],
    ["function heal(unit) {}", "heal", "entity.name.function"],
    ["class Unit(Base) {}", "Unit", "entity.name.type"],
    ["x = 1.5e-3", "-3", "constant.numeric"],
    ["x = 0xFF_00", "00", "constant.numeric"],
    ["a =// b", "b", "comment.line.double-slash"],
  ] as const) {
    assert.equal(await scopeOf(text, code), scope, code);
  }
});
