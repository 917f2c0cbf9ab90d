from "debug" import *
from "lib/positions.nut" import *

println(get_const_eval_pos) // expect: imported
