### What a puzzle's clues can have in common.

theme-name = { $theme ->
   *[two-numbers] 数字2種
    [one-number] 数字1種
    [odd] 奇数
    [even] 偶数
    [no-zeros-or-fours] 0と4なし
    [quarter-turn] 90度回転
    [mirror] 左右対称
    [inland] 内陸
    [cross] 対角線
    [stripes] しま模様
    [diamonds] ひし形
    [frames] 額縁
}
theme-summary = { $theme ->
   *[two-numbers] 数字は2種類だけです。
    [one-number] 数字はすべて同じです。
    [odd] 数字はすべて奇数です。
    [even] 数字はすべて偶数です。
    [no-zeros-or-fours] 入口になる「0」や「4」がありません。
    [quarter-turn] 90度回しても同じ配置です。
    [mirror] 配置が左右対称です。
    [inland] 盤面の縁には数字がありません。
    [cross] 数字が隅から隅へX字に並びます。
    [stripes] 数字が斜めのしま模様に並びます。
    [diamonds] 数字が入れ子のひし形に並びます。
    [frames] 数字が入れ子の四角い枠に並びます。
}
