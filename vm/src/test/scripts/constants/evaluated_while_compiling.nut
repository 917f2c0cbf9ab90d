println("running")
const function [pure] double(n) {
  println("compiling")
  return n * 2
}
const SIZE = double(21)
enum Colour { red, green, custom = "teal", blue }
println(SIZE, Colour.blue, Colour.custom)
// expect: compiling
// expect: running
// expect: 42 2 teal
