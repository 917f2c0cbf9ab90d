let captured = [1]
function scale(size: int, factor = 2): array { return captured }
let infos = scale.getfuncinfos()
println(infos.name, ",".join(infos.parameters), ",".join(infos.typecheck), infos.defparams[0], infos.return_type_mask)
// expect: scale this,size,factor 49313,2,-1 2 64
println(scale.getfreevar(0).name, scale.getfreevar(0).value == captured) // expect: captured true
try scale.getfreevar(1) catch (error) println(error) // expect: Invalid free variable index
let method = [].reduce.getfuncinfos()
println(method.native, method.paramscheck, ",".join(method.parameters), ",".join(method.typecheck))
// expect: true -2 this,arg1 64,768,-1
