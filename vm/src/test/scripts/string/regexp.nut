// A regexp gives ranges in the whole string, wherever the search starts.
from "string" import regexp
let pair = regexp(@"(\a+)=(\d+)")
let text = "a=1 bc=23"
println(typeof pair, pair.subexpcount(), pair.match(text), pair.search(text, 3).begin, pair.capture("none")) // expect: regexp 3 false 4 null
println("|".join(pair.capture(text, 3).map(@(range) text.slice(range.begin, range.end)))) // expect: bc=23|bc|23
try regexp("(a") catch (error) println(error) // expect: expected paren
try pair.search(text, 99) catch (error) println(error) // expect: start index out of range
