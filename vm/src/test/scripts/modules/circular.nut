try { require("lib/circular.nut") } catch (e) { println(e) } // expect: Failed to run script lib/circular.nut (lib/circular.nut)
