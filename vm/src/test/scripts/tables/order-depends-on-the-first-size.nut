let show = @(table) println(" ".join(table.keys()))
let literal = { a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8 }
const CONSTANT = { a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8 }
show(literal) // expect: e c d b g h f a
show(CONSTANT) // expect: e c d b g h f a
let names = ["fig", "kiwi", "lime", "pear", "plum", "date", "sloe", "yuzu"].totable()
show(names) // expect: sloe fig lime plum yuzu date kiwi pear
show(names.map(@(name) name)) // expect: sloe fig lime plum yuzu date kiwi pear
show(names.filter(@(name) name < "m")) // expect: kiwi lime date fig
show(names.__merge({ nut = 1 })) // expect: sloe fig lime plum nut yuzu date kiwi pear
show(names.replace_with({ x = 1, yy = 2, zzz = 3 })) // expect: yy zzz x
show(names.clear().__update({ x = 1, yy = 2, zzz = 3 })) // expect: zzz x yy
