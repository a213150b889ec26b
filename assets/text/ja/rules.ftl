### A rule that the marks on the board have broken.

rule-too-many = { $genre ->
   *[cave] 数字から見える洞窟が多すぎます
    [creek] 数字に接する岸が多すぎます
}
rule-too-few = { $genre ->
   *[cave] 数字から見える洞窟が足りません
    [creek] 数字に接する岸が足りません
}
rule-no-exact-fit = 数字から見える数がちょうどになりません
rule-shaded-number = 数字のマスは必ず洞窟です
rule-chequered = 洞窟と壁は1点で交差できません
rule-sealed-wall = 外周につながれない壁があります
rule-stranded = { $genre ->
   *[cave] 洞窟が分断されています
    [creek] 水が分断されています
}
rule-nothing-open = { $genre ->
   *[cave] 洞窟が1マスは必要です
    [creek] 水が1マスは必要です
}
