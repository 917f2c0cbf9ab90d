println(require_optional("absent.nut")) // expect: null
try { require("absent.nut") } catch (e) { println(e) } // expect: Script file absent.nut (absent.nut) not found
