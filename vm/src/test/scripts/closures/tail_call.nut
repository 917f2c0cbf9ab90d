function down(n) {
  if (n == 0)
    return "landed"
  return down(n - 1)
}
println(down(1000000)) // expect: landed
