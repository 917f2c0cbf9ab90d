from "debug" import format_call_stack_string
class Point { function _tostring() { return "(1, 2)" } }
function report(text, ratio, list, slots, point, action) {
  return format_call_stack_string().split("\n")
}
let lines = report("a", 0.1, [1, [], {}, "s", 5], { key = Point }, Point(), print)
foreach (line in lines.slice(1, 12))
  println(line)
// expect: CALLSTACK
// expect: *FUNCTION [report()] error-report-lists-calls-and-locals.nut:4
// expect: *FUNCTION [__main__()] error-report-lists-calls-and-locals.nut:7
// expect:
// expect: LOCALS
// expect: [action] NATIVECLOSURE=FN:print
// expect: [point] INSTANCE=(1, 2)
// expect: [slots] TABLE={key=CLASS}
// expect: [list] ARRAY=[1, ARRAY, TABLE, "s", ...] (5)
// expect: [ratio] 0.10000000149012
// expect: [text] "a"
