from "debug" import *
function area(width: number, height = 1): float {
  @@"Of a rectangle."
  return width * 1.0 * height
}
println(get_function_decl_string(area))
// expect: pure (table|userdata|instance|class|null).area(width: number, [height]): float
println(get_function_decl_string(assert)) // expect: assert(condition, [message: function|string])
println(get_function_decl_string("".slice)) // expect: pure string.slice([arg1: number, arg2: number], ...): any
println(doc(area), doc({}), get_function_info_table(area).requiredArgs) // expect: Of a rectangle. null 1
println(type_mask_to_string(-1), type_mask_to_string(0x4027), type_mask_to_string(0x100))
// expect: any number|table|class|null function
