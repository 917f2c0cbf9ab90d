let list = [3, 1, 4, 1, 5, 9, 2, 6]
local comparisons = 0
try
  list.sort(function(a, b) {
    if (++comparisons == 12)
      throw "tired"
    return a <=> b
  })
catch (failure)
  println(failure, " ".join(list)) // expect: tired 9 3 5 6 1 4 2 1
