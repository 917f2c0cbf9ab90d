// The functions of the string module take the string first.
import "string"
println("|".concat(string.strip(" a "), string.lstrip(" a "), string.rstrip(" a "))) // expect: a|a | a
println("|".join(string.split_by_chars("a,,b;", ",;")), string.split_by_chars("a,,b", ",", true).len()) // expect: a||b 2
println(string.escape("\"\n"), string.startswith("abc", "ab"), string.endswith("abc", "b")) // expect: \"\x0a true false
