let list = ["a", "b"]
println(",".join(list.map(@() 0)), ",".join(list.map(@(value, index) value + index))) // expect: 0,0 a0,b1
println(",".join(list.map(@(value, index, all) all == list))) // expect: true,true
println(",".join(list.map(@(...) vargv.len())), ",".join(list.map(type))) // expect: 1,1 string,string
println({ k = "v" }.map(@(value, key) key + value).k) // expect: kv
