class Empty {}
function nest(depth) { return depth == 0 ? Empty.acall([]) : [nest(depth - 1)][0] }
println(array(140).findindex(@(_, depth) !(newthread(nest).call(depth) instanceof Empty))) // expect: null
