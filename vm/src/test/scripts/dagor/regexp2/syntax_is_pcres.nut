// Each of these means something else to Java, or nothing.
let regexp2 = require("regexp2")
let marks = @(pattern, text) println(regexp2(pattern).replace(@"<\0>", text).replace("\n", "/"))
marks("[][&&]", "[a&]") // expect: <[>a<&><]>
marks("[[:digit:]{]+|a{", "a{1{") // expect: <a{><1{>
marks(@"\bk", "яk ak") // expect: я<k> ak
marks("(?m)^|$", "a\nb\n") // expect: <>a<>/<>b<>/<>
marks("(?x) a [ ] b # comment", "a b") // expect: <a b>
marks("(?U)a+(?#lazy)b??", "aab") // expect: <a><ab>
marks(@"(?<my_name>.)\g{-1}\k'my_name'", "abbba") // expect: a<bbb>a
marks(@"(\()?\d(?(1)\))", "(1) (2") // expect: <(1)> (<2>
marks(@"\101\Q.*\E\y", "A.*y") // expect: <A.*y>
marks("(?<=^.)a", "🐦aa") // expect: 🐦<a>a
marks("(?i)яa", "ЯA яA") // expect: ЯA <яA>
