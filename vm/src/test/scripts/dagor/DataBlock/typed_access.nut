// A typed getter gives its default for another type, and a typed setter replaces the parameter.
import "DataBlock" as DataBlock

let car = DataBlock()
println(car.setInt("doors", 4), car.setStr("make", "Tatra"), car.addInt("doors", 2))
println(car.getInt("doors"), car.getStr("doors", "none"), car.getReal("doors", 0.5), car.getInt("make"))
println(car.setReal("make", 6.03), car.findParam("make"), car.getParamTypeAnnotation(2))
println(car.removeParamById(0), car.removeParamById(-1), car.getInt("doors"), car.getParamName(9))

// expect: 0 1 2
// expect: 4 none 0.5 0
// expect: 2 2 r
// expect: true false 2 null
