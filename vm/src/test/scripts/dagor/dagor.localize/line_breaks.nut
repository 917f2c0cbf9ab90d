// Tabs mark where a line may break: never before closing punctuation, nor inside a Latin word.
from "dagor.localize" import processHypenationsCN, processHypenationsJP

println(processHypenationsCN("你好，（世界）ok go\t\t了").replace("\t", "|"))
println(processHypenationsJP("私はコーヒーを2杯、「Tea」もＡ４で飲む。").replace("\t", "|"))

// expect: 你|好，|（世|界）|ok go|了
// expect: 私は|コーヒーを|2杯、|「Tea」|も|Ａ４|で|飲む。
