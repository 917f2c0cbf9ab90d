let show = @(table) println(" ".join(table.keys()))
show({ north = 1, east = 2, south = 3, west = 4 }) // expect: west east north south
show({ [10] = 0, [-1] = 0, [1 << 40] = 0, [2.5] = 0, [true] = 0, [false] = 0 }) // expect: -1 true false 2.5 10 1099511627776
let long = "a key so long that only some of its letters are hashed: "
println(" ".join([1, 2, 3, 4].map(@(n) [$"{long}{n}é", n]).totable().values())) // expect: 3 1 4 2
enum Suit { hearts, spades, clubs, diamonds, stars }
show(Suit) // expect: diamonds spades stars clubs hearts
