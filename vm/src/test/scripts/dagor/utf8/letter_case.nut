// Only the pairs of an early Unicode change case.
let utf8 = require("utf8")
println(utf8("naïve ёж ß ș ı σς").toUpper()) // expect: NAÏVE ЁЖ ß ș I ΣΣ
println(utf8("NAÏVE ЁЖ Ș İ Σ Ⴁ").toLower()) // expect: naïve ёж Ș İ ς ბ
