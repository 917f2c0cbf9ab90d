println([["a", 1], ["b", 2]].totable().b, ["x", 5].totable()[5]) // expect: 2 5
try [["a"]].totable() catch (error) println(error)
// expect: totable() expected array of pairs [[key, value], ...], size of the each pair array must be exactly 2 elements
try [1, []].totable() catch (error) println(error)
// expect: totable() expected array of pairs [[key, value], ...] or array of simple types ["key1", "key2", ...]
