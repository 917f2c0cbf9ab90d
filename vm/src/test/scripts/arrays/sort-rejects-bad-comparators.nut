try [2, 1].sort(@(a, b) a > b) catch (error) println(error)
// expect: numeric value expected as return value of the compare function
try [2, 1].sort(@(a, b) a > b ? 1 : -1) catch (error) println(error) // expect: inconsistent compare function
try [2, 1].sort(function(a, b) { throw 7 }) catch (error) println(error) // expect: compare func failed
try [2, 1].sort(function(a, b) { throw "mine" }) catch (error) println(error) // expect: mine
let list = [3, 2, 1]
try list.sort(@(a, b) list.pop()) catch (error) println(error) // expect: array resized during sort operation
