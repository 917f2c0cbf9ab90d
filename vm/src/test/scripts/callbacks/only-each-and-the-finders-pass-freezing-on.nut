let frozen = freeze([[]])
frozen.each(@(inner) println(inner.is_frozen())) // expect: true
println(frozen.findvalue(@(inner) true).is_frozen()) // expect: true
println(frozen.map(@(inner) inner.is_frozen())[0], frozen.filter(@(inner) true)[0].is_frozen())
// expect: false false
