println(",".join([3, 1.5, null, -2].sort()), ",".join(["b", "B", "a"].sort())) // expect: null,-2,1.5,3 B,a,b
println(",".join([1, 5, 3, 4, 2].sort(@(a, b) b <=> a))) // expect: 5,4,3,2,1
class Rank { n = 0; constructor(n) { this.n = n } function _cmp(other) { return this.n - other.n } }
println(",".join([Rank(2), Rank(3), Rank(1)].sort().map(@(rank) rank.n))) // expect: 1,2,3
try [1, "a"].sort() catch (error) println(error)
// expect: comparison between '1' (type='integer') and 'a' (type='string')
