// Float arithmetic in locals and arrays: a rope of weights on springs.
from "../measure.nut" import measure

const WEIGHTS = 200
const STEP = 0.01

measure("floats", function() {
  let height = array(WEIGHTS, 0.0)
  let speed = array(WEIGHTS, 0.0)
  height[WEIGHTS / 2] = 50.0
  for (local frame = 0; frame < 5000; frame++) {
    for (local i = 1; i < WEIGHTS - 1; i++) {
      let pull = (height[i - 1] + height[i + 1]) * 0.5 - height[i]
      speed[i] = speed[i] * 0.9995 + (pull * 40.0 - 0.1) * STEP
    }
    for (local i = 1; i < WEIGHTS - 1; i++)
      height[i] += speed[i] * STEP
  }
  return height[WEIGHTS / 2].tointeger()
})
