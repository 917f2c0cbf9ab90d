from "debug" import format_call_stack_string
function descend(depth) { return depth == 0 ? format_call_stack_string() : descend(depth - 1) }
let calls = @(depth) descend(depth).split("\n").filter(@(line) line.startswith("*") || line.startswith("..."))
println(calls(997).len(), calls(997).findindex(@(line) line.startswith("..."))) // expect: 1000 null
let long = calls(2997)
println(long.len(), long[500], long.top().contains("__main__")) // expect: 1001 ... 2000 more calls true
