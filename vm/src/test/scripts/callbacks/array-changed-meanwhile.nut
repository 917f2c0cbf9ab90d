let growing = [1]
growing.each(@(n) n < 3 ? growing.append(n + 1) : null)
println(growing.len(), growing.map(@(n) growing.append(n)).len()) // expect: 3 3
let shrinking = [1, 2, 3]
println(",".join(shrinking.filter(@(n) shrinking.clear()))) // expect: 1,1,1
let emptied = [1, 2]
println(emptied.apply(@(n) emptied.clear()).len()) // expect: 0
