println(assert(1, "unused")) // expect: null
try assert(0) catch (error) println(error) // expect: assertion failed
try assert(null, "given") catch (error) println(error) // expect: given
try assert(false, @() 6 * 7) catch (error) println(error) // expect: 42
try assert(false, function() { throw "inner" }) catch (error) println(error) // expect: assertion failed
assert(true, @() println("never called"))
