// A million small tables, all alive at once.
let points = []
for (local i = 0; i < 1000000; i++)
  points.append({ x = i, y = i * 0.5, name = "point" })
println(points.reduce(@(sum, point) sum + point.x, 0))
