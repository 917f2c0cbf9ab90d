// Plain, recursive and tail calls, default parameters, and natives.
from "../measure.nut" import measure
from "math" import abs, max

function tak(x, y, z) {
  return y < x ? tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)) : z
}

function gcd(a, b) {
  if (b == 0)
    return a
  return gcd(b, a % b)
}

let scaled = @(value, factor = 3) value * factor

measure("calls", function() {
  local sum = tak(24, 16, 8)
  for (local i = 1; i < 200000; i++)
    sum += gcd(i, 5040) + scaled(max(abs(100 - i), 7))
  return sum
})
