### The techniques that genres share.

technique-only-exit = 唯一の出口
technique-only-exit-summary = { $genre ->
   *[cave] 出口が1つしかない洞窟は、そこを通ります。
    [creek] 出口が1つしかない水は、そこを通ります。
}
technique-only-exit-look = { $genre ->
   *[cave] 隣の未定マスが1つだけの、洞窟のかたまりを探しましょう。
    [creek] 隣の未定マスが1つだけの、水のかたまりを探しましょう。
}
technique-wall-escape = 壁の脱出
technique-wall-escape-summary = 外周へ向かう出口が1つしかない壁は、そこを通ります。
technique-wall-escape-look = まだ外周に届かず、隣の未定マスが1つだけの壁を探しましょう。
technique-sealed-pocket = 閉じた区画
technique-sealed-pocket-summary = { $genre ->
   *[cave] 洞窟が届かないマスは、壁です。
    [creek] 水が届かないマスは、岸です。
}
technique-sealed-pocket-look = { $genre ->
   *[cave] 壁で洞窟から切り離された未定マスを探しましょう。
    [creek] 岸で水から切り離された未定マスを探しましょう。
}
technique-hollow = 空洞
technique-hollow-summary = 壁にすると外周につながれないマスは、洞窟です。
technique-hollow-look = 洞窟の輪の内側にある未定マスを探しましょう。輪は斜めに接して閉じていてもかまいません。
technique-neck = くびれ
technique-neck-summary = { $genre ->
   *[cave] 洞窟どうしをつなぐ唯一のマスは、洞窟です。
    [creek] 水どうしをつなぐ唯一のマスは、水です。
}
technique-neck-look = { $genre ->
   *[cave] 隙間が1つで両側に洞窟がある、壁の連なりを探しましょう。
    [creek] 隙間が1つで両側に水がある、岸の連なりを探しましょう。
}
technique-wall-neck = 壁のくびれ
technique-wall-neck-summary = 壁から外周へのどの道も通る隙間は、壁です。
technique-wall-neck-look = 隙間が1つだけの洞窟の輪に囲まれた壁を探しましょう。
technique-what-if = 仮定
technique-what-if-summary = 印を仮定して先を読みます。ルールに反したら、その逆が正解です。
technique-what-if-look = 置くと続けて何マスか決まり、やがてルールに反する印を探しましょう。
technique-search = 全探索
technique-search-summary = 短い理由が見つからないため、すべての可能性を試しました。
technique-search-look = ここには、探すべき定石はありません。
