local abc = "abc"
println(abc < "abd", abc > "ab", abc[0], abc[-1], "я"[0] + abc.len()) // expect: true true 97 99 -44
