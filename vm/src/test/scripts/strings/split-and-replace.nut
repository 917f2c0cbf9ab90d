println("|".join("a,,b,".split(",")), "|".join(" a \t b\n".split()), "".split(",").len()) // expect: a||b| a|b 1
println("|".join("a,;b,".split_by_chars(",;")), "|".join("a,;b,".split_by_chars(",;", true))) // expect: a||b a|b
println("aaa".replace("aa", "a"), "abc".replace("", "x")) // expect: aa abc
try "a".split("") catch (error) println(error) // expect: empty separator
