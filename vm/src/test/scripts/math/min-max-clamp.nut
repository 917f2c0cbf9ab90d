from "math" import min, max, clamp
println(min(3, 1.5, 2), max(1, 2, 3), type(max(1, 1.0)), clamp(5, 0, 2.5), clamp(-1, 0, 1))
// expect: 1.5 3 integer 2.5 0
try min(1, 2, "3") catch (error) println(error)
// expect: parameter 3 of 'min' has an invalid type 'string' ; expected: 'integer|float'
try clamp(1, 2, 0) catch (error) println(error) // expect: Invalid clamp range: min>max
