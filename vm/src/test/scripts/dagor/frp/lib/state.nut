from "frp" import Watched
return { gold = Watched(1) }
