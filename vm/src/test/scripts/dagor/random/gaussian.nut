// gauss_rnd gives the engine's very floats, for each of its three deviations.
let { gauss_rnd, set_rnd_seed } = require("dagor.random")
let { format } = require("string")

set_rnd_seed(7)
foreach (table in [0, 1, 2])
  println(" ".join(array(6).map(@(_) format("%.9g", gauss_rnd(table)))))
try { gauss_rnd(3) } catch (error) { println(error) }
// expect: 0.073563531 -0.158061504 -0.130674466 0.15024808 0.73176378 -0.380018026
// expect: 0.400602728 0.376035213 -0.138946325 -0.0863554031 -0.0813442916 0.150291875
// expect: 0.13047263 0.0804500207 -0.199889034 -0.233955443 -0.0169296656 0.0587853529
// expect: Argument (lookup table number) must be in range [0..2]
