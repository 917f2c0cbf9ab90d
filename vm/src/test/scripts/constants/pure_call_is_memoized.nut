function [pure] noisy(n) {
  println("called")
  return n
}
for (local round = 0; round < 2; round++)
  println(noisy(7))
// expect: called
// expect: 7
// expect: 7
