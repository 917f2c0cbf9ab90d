let words = @() ["pear", "fig", "plum", "oak", "apple"]
let show = @(list) println(" ".join(list))

local asked = []
let list = words()
println(list.sortby(@(word) asked.append(word).top().len()) == list) // expect: true
show(list) // expect: fig oak pear plum apple
show(asked) // expect: pear fig plum oak apple
show(words().sortby_reversed(@(word) word.len())) // expect: apple pear plum fig oak
show(words().sortby(@(_, index) -index)) // expect: apple oak plum fig pear

show(words().sort_reversed()) // expect: plum pear oak fig apple
show(words().sort_reversed(@(a, b) a.len() <=> b.len())) // expect: apple pear plum fig oak

// Long enough to be merged.
let numbers = array(200).map(@(_, index) index)
let byRest = (clone numbers).sortby(@(n) n * 7 % 5)
let wanted = (clone numbers).sort(@(a, b) a * 7 % 5 <=> b * 7 % 5 || a <=> b)
println(",".join(byRest) == ",".join(wanted)) // expect: true
