package nuthatch.vm.embed;

import java.util.List;

/** Runs scripts that want all memory, each in its own way, and prints how each has ended. */
final class GreedyScripts {
    private static final String START = """
            let all = []
            local text = "x"
            for (local i = 0; i < 18; i++) text += text
            """;

    static final List<String> ALL = List.of(
            "array(200000000, 1)",
            "while (true) try { all.resize(200000000) } catch (e) {}",
            "while (true) all.append({})",
            "for (local i = 0; ; i++) all.append(i)",
            "let t = {}; for (local i = 0; ; i++) t[$\"key{i}\"] <- i",
            "while (true) text += text",
            "text = text + text;".repeat(12),
            "while (true) all.append(text.toupper())",
            "while (true) all.append(\"y\" + text)",
            "for (local i = 0; i < 5000; i++) all.append(text += \"y\"); foreach (s in all) s.startswith(\"y\")",
            "text.replace(\"x\", text)",
            "text.join(array(100000, text))",
            "text.replace(\"x\", \"a,b,c,d,\").split(\",\")",
            "require(\"string\").format.acall([null, \"\".join(array(250, \"%s\"))].extend(array(250, text)))",
            "let a = array(100000, 1); all.append(" + "clone a,".repeat(200) + "1)",
            "local a = [1];" + "a = [...a, ...a];".repeat(27),
            "for (local i = 0; i < 9; i++) all.append(array(100000)); foreach (a in all) a[0] = 1",
            "local f = null; while (true) { let g = f; f = @() g }",
            "require(\"iostream\").blob(1000000000)",
            "let b = require(\"iostream\").blob(); while (true) b.writestring(text)",
            "function deep(n) { if (n == 0) suspend(); else deep(n - 1); return 1 };"
                    + " while (true) { let t = newthread(deep); t.call(10000); all.append(t) }",
            "async function wait() { await 1 }; while (true) wait()",
            "while (true) all.append(compilestring(\"return 1\", \"a\", {big = array(100000, 1)}))",
            "compilestring(text.replace(\"x\", \"{};\"))",
            "let r = require(\"string\").regexp; while (true) all.append(r(text.slice(0, 150)))",
            "require(\"string\").regexp(\"((((x))|(y)))*z\").match(text + text + text)",
            "let r = require(\"regexp2\"); while (true) all.append(r(text.slice(0, 5000).replace(\"x\", \"[ab]\")))",
            "let u = require(\"utf8\"); while (true) all.append(u(text))",
            "require(\"json\").parse_json(\"[\" + text.replace(\"x\", \"[[]],\") + \"1]\")",
            "require(\"json\").object_to_json_string(array(1000, text))",
            "let {defer} = require(\"dagor.workcycle\"); let f = @() 1; while (true) defer(f)",
            "let {setTimeout} = require(\"dagor.workcycle\"); let f = @() 1; for (local i = 0; ; i++) setTimeout(1, f, i)",
            "let {Watched} = require(\"frp\"); while (true) all.append(Watched(1))",
            "let D = require(\"DataBlock\"); while (true) { let b = D(); all.append(b);"
                    + " for (local i = 0; i < 5000; i++) b.addInt(\"n\", i) }",
            "let D = require(\"DataBlock\"); let b = D(); for (local i = 0; ; i++) b.addStr(\"n\", text + i)",
            "function litter(n) { if (n > 0) litter(n - 1); array(100000, 1); return 1 }; litter(300); array(9000000)",
            "let a = array(100000, 1); function litter(n) { if (n > 0) litter(n - 1); let b = clone a; return 1 };"
                    + " litter(300); array(9000000)",
            "for (local i = 0; i < 300; i++) array(100000, 1).weakref(); array(9000000)",
            "for (local i = 0; i < 300; i++) { let t = newthread(@() array(100000, 1).len()); t.call(); all.append(t) };"
                    + " array(9000000)");

    private GreedyScripts() {}

    public static void main(String[] arguments) {
        for (String script : ALL) {
            try (ScriptVm vm = new ScriptVm().addStandardModules().addEngineModules()) {
                vm.limitMemory(6 << 20).eval(START + script);
                System.out.println("ended " + script);
            } catch (BudgetException exceeded) {
                System.out.println(exceeded.kind() + " " + script);
            } catch (QuirrelException other) {
                System.out.println(other.getMessage() + " in " + script);
            }
        }
    }
}
