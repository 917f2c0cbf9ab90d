let middle = ["b", "c"]
let none = null
let all = ["a", ...middle, ...none, ...[], "d" ...middle]
println(" ".join(all)) // expect: a b c d b c

let copy = [...middle]
copy.append("e")
println(middle.len(), copy.len()) // expect: 2 3
