println([1].map(@(value, index, all, extra = "default") $"{value} {extra}")[0]) // expect: 1 default
