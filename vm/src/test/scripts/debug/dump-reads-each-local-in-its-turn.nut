from "debug" import format_call_stack_string
local count = 1
let counted = (class { function _tostring() { return $"{++count}" } })()
let lines = format_call_stack_string().split("\n")
println(lines.findvalue(@(line) line.startswith("[count]"))) // expect: [count] 2
