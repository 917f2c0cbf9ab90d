local depth = 0
function descend(_) { depth++; [0].each(descend) }
try descend(0) catch (error) println(error, depth) // expect: Native stack overflow 50
