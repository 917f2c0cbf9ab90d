let data = { a = [1, "x"], b = [1, "x"], c = [1.0, "x"], nested = [{ n = 1 }, { n = 1 }] }
data.self <- data
println(deduplicate_object(data)) // expect: null
println(data.a == data.b, data.a == data.c, data.nested[0] == data.nested[1]) // expect: true false true
println(data.is_frozen(), data.a.is_frozen(), data.self.is_frozen()) // expect: false true true
