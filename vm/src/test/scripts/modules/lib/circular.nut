return require("circular.nut")
