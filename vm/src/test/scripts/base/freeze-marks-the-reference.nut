let original = { list = [1] }
let frozen = freeze(original)
println(getobjflags(original), getobjflags(frozen.list) == SQOBJ_FLAG_IMMUTABLE) // expect: 0 true
try frozen.list.append(2) catch (error) println(error) // expect: Cannot modify immutable object
original.list.append(2)
println(frozen.list.len(), (clone frozen).is_frozen()) // expect: 2 false
try freeze("text") catch (error) println(error) // expect: Cannot freeze string
