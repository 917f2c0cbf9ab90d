from "types" import *
println(Integer("ff", 16), Integer(2.9), Integer(), Float("1.5"), Bool(""), String(1) + 1, Null(1))
// expect: 255 2 0 1.5 true 11 null
println(Array(2, "x")[1], Table().len(), WeakRef(Table).ref() == Table) // expect: x 0 true
try Integer([]) catch (error) println(error) // expect: cannot convert to Integer
try Function() catch (error) println(error) // expect: built-in type 'function' has no constructor
println(classof(1) == Integer, classof(print) == Function, classof(Integer) == Class) // expect: true true true
