#allow-switch-statement
foreach (n in [1, 2, 3])
  switch (n) {
    case 1: println("one")
    case 2:
      println("up to two")
      break
    default: println("more")
  }
// expect: one
// expect: up to two
// expect: up to two
// expect: more
