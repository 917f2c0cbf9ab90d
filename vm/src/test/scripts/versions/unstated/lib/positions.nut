return { get_const_eval_pos = "imported" }
