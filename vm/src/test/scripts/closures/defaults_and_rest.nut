function greet(name, greeting = "hello") { return $"{greeting} {name}" }
println(greet("Ada"), greet("Ada", "bye")) // expect: hello Ada bye Ada
function count(first, ...) { return vargv.len() }
println(count(1), count(1, 2, 3)) // expect: 0 2
try { greet() } catch (e) { println(e) } // expect: wrong number of parameters passed to 'greet' defaults_and_rest.nut:1 (1 passed, 3 required)
