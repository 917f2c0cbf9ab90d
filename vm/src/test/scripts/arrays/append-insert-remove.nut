let list = [1].append(2, 3).extend([4], [5]).insert(0, 0)
println(",".join(list)) // expect: 0,1,2,3,4,5
println(list.remove(1), list.pop(), list.top(), list.len()) // expect: 1 5 4 4
println(",".join(list.extend(list))) // expect: 0,2,3,4,0,2,3,4
try list.insert(99, 0) catch (error) println(error) // expect: index out of range
try list.remove(-1) catch (error) println(error) // expect: index out of range
try list.extend([1], 2) catch (error) println(error, list.len())
// expect: only arrays can be used to extend array 8
try [].pop() catch (error) println(error) // expect: empty array
