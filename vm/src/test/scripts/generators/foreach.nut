function squares(count) {
  for (local n = 1; n <= count; n++)
    yield n * n
  return "not an element"
}
foreach (index, square in squares(2))
  println(index, square)
// expect: 0 1
// expect: 1 4
