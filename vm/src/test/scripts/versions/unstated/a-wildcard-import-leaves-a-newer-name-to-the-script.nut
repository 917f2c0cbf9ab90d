from "debug" import *

const get_const_eval_pos = "mine"
println(get_const_eval_pos, type(getstackinfos)) // expect: mine function
