local third = 1.0
third /= 3
println(third, 16777216.0 + 1, third * 1e20, 0.00001 + third * 0) // expect: 0.333333 1.67772e+07 3.33333e+19 1e-05
