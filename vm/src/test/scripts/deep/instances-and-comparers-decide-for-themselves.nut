from "deep" import is_relaxed_equal

class Item {
  id = 0
  constructor(id) { this.id = id }
}
class Key(Item) {
  function isEqual(other) { return this.id == other.id ? "same" : null }
}
let byId = @(a, b) a.id == b.id

println(is_relaxed_equal([Item(1)], [Item(1)])) // expect: false
println(is_relaxed_equal([Key(1)], [Key(1)]), is_relaxed_equal([Key(1)], [Key(2)])) // expect: true false
println(is_relaxed_equal(Key(1), Key(1))) // expect: same

println(is_relaxed_equal([Item(1)], [Item(1)], { [Item] = byId })) // expect: true
println(is_relaxed_equal([Item(1)], [Item(1)], { [Key] = byId })) // expect: false
let comparers = { [@(item) item.id < 5] = @(_a, _b) true }
println(is_relaxed_equal(Item(1), Item(2), comparers), is_relaxed_equal(Item(1), Item(9), comparers))
// expect: true false

// A type's name comes before isEqual.
println(is_relaxed_equal(Key(1), Key(2), { instance = @(_a, _b) true })) // expect: true
println(is_relaxed_equal({ s = ["Ab"] }, { s = ["aB"] }, { string = @(a, b) a.tolower() == b.tolower() }))
// expect: true

try is_relaxed_equal(Item(1), Item(1), null) catch (error) println(error) // expect: cannot iterate null
try is_relaxed_equal({ len = 1 }, { len = 1 }) catch (error) println(error) // expect: attempt to call 'integer'
try is_relaxed_equal([1], [2], { integer = function(a, b) { throw a + b } }) catch (error) println(error) // expect: 3
