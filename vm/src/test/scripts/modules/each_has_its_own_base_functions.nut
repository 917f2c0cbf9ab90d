let other = require("lib/functions.nut")
println(other.print == print, other.require == require, ::print == print) // expect: false false false
