println("abcabc".indexof("c"), "abcabc".indexof("c", 3), "abc".indexof("a", -1), "abc".contains("bc"))
// expect: 2 5 null true
println(("a" + (0).tochar() + "b").indexof("b")) // expect: null
println("abc".startswith("ab"), "abc".endswith("abcd")) // expect: true false
try "abc".indexof("") catch (error) println(error) // expect: empty substring
