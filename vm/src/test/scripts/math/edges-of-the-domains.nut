from "math" import *
println(asin(2), acos(-2), log(0), log10(1000), sqrt(2), pow(1, sqrt(-1)), pow(2, 10), atan2(0, -1) == PI)
// expect: 1.5708 3.14159 -inf 3 1.41421 1 1024 true
