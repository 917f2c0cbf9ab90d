let jobs = {}
for (local id = 0; id < 40; id++)
  jobs[id] <- true
let copy = clone jobs
foreach (id, _ in jobs)
  jobs.rawdelete(id)
println(" ".join(jobs.keys())) // expect: 23 27 25 20 7 6 29 18 9 5 21 26 8 13 31
jobs[100] <- true
println(" ".join(jobs.keys()), copy.len()) // expect: 23 27 25 20 7 6 29 100 18 9 5 21 26 8 13 31 40
