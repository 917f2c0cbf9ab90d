println(",".join(array(2, "x").resize(4, 0).resize(5))) // expect: x,x,0,0,null
println(",".join([1, 2, 3].resize(1)), [1].clear().len()) // expect: 1 0
println(",".join([1, 2, 3].replace_with([9]))) // expect: 9
try array(-1) catch (error) println(error) // expect: array size must be non-negative
try [].resize(-1) catch (error) println(error) // expect: resizing to negative length
