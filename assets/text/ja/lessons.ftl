### The lessons. A text or praise has room for about 85 characters.

## Cave

lesson-cave-numbers-see-title = 数字は見える数
lesson-cave-numbers-see-text = 数字は、上下左右に見える洞窟と自身を合わせたマスの数です。点は「5」から見える可能性のある範囲です。枠付きのマスを2回ずつタップして、洞窟にしましょう。
lesson-cave-numbers-see-praise = 上下左右に1マスずつと自身で、5マスです。バーは視界メーターで、どの数字も触れると表示されます。

lesson-cave-walls-stop-the-view-title = 壁は視界を遮る
lesson-cave-walls-stop-the-view-text = 洞窟でないマスは壁です。この「3」からはすでに3マス見えているので、その先が見えてはいけません。枠付きのマスを1回ずつタップして、壁にしましょう。
lesson-cave-walls-stop-the-view-praise = どの方向も壁か外周で止まり、「3」が完成しました。紫の線は洞窟の輪郭です。

lesson-cave-count-what-is-left-title = 残りを数える
lesson-cave-count-what-is-left-text = 壁の向こうは見えません。この「4」は上下が壁なので、4マス見える形は1通りだけです。そのマスを洞窟にしましょう。
lesson-cave-count-what-is-left-praise = 余地がぎりぎりの数字は、そのすべてを使います。これが「全部見える」です。ドラッグすると、並んだマスに一度に印を付けられます。

lesson-cave-one-cave-title = 洞窟はひとつながり
lesson-cave-one-cave-text = 洞窟は全体が縦横にひとつながりです。斜めに接するだけではつながりません。この2つの通路をつなぎましょう。
lesson-cave-one-cave-praise = これで、洞窟のどのマスからどのマスへも歩いていけます。

lesson-cave-walls-reach-the-border-title = 壁は外周につながる
lesson-cave-walls-reach-the-border-text = どの壁も、壁伝いに外周までつながります。洞窟に囲まれることはありません。色付きの壁を外周につなぎましょう。
lesson-cave-walls-reach-the-border-praise = ルールは以上です。どの問題も解は1つで、勘に頼らず解けます。壁か洞窟のどちらかをすべて埋めれば、残りは自動で埋まります。

lesson-cave-one-step-too-far-title = 1マス行きすぎ
lesson-cave-one-step-too-far-text = 数字のマスも洞窟です。枠付きのマスが洞窟だと、「2」からその先の「4」まで見えて、3マスになります。正しい印を付けましょう。
lesson-cave-one-step-too-far-praise = 開けると見えすぎになる隙間は、壁です。

lesson-cave-look-past-the-gap-title = 隙間の先を見る
lesson-cave-look-past-the-gap-text = この「3」には、あと2マス必要です。枠付きのマスが洞窟なら何マス見えるか、それぞれ数えてみましょう。
lesson-cave-look-past-the-gap-praise = どちらの隙間を開けても、4マス見えてしまうところでした。

lesson-cave-not-enough-elsewhere-title = ほかでは足りない
lesson-cave-not-enough-elsewhere-text = この「6」から横に見えるのは最大4マスなので、縦にあと2マスは必要です。縦と横を入れ替えても同じです。確実なマスに印を付けましょう。
lesson-cave-not-enough-elsewhere-praise = 視界がどこで終わるかはまだ分かりませんが、この4マスは洞窟です。

lesson-cave-add-it-up-exactly-title = ぴったり合わせる
lesson-cave-add-it-up-exactly-text = この「3」には、あと2マス必要です。右は0マスか2マスで、下も同じです。左のマスは洞窟にできるでしょうか。
lesson-cave-add-it-up-exactly-praise = 左が洞窟だと残りは1マスですが、右も下も1マスだけにはできません。

lesson-cave-no-chequers-title = 市松禁止
lesson-cave-no-chequers-text = 斜めに接する洞窟2マスは、どこかでつながります。残りの2マスがどちらも壁だと、片方の壁が閉じ込められます。市松模様を避けましょう。
lesson-cave-no-chequers-praise = 2×2が市松になることはありません。

lesson-cave-either-way-round-title = 逆でも同じ
lesson-cave-either-way-round-text = 壁が斜めに2つ並ぶときも同じです。2×2の3マス目が洞窟なら、4マス目が決まります。
lesson-cave-either-way-round-praise = 2×2のうち3マスの印だけで、4マス目が決まることがあります。

lesson-cave-only-exit-title = 唯一の出口
lesson-cave-only-exit-text = 色付きの洞窟はほかとつながる必要がありますが、1か所を除いて壁に囲まれています。出口をたどりましょう。
lesson-cave-only-exit-praise = 出口が1つしかない洞窟は、必ずそこを通ります。

lesson-cave-wall-escape-title = 壁の脱出
lesson-cave-wall-escape-text = 色付きの壁は外周につながる必要がありますが、1か所を除いて洞窟に囲まれています。外へ逃がしましょう。
lesson-cave-wall-escape-praise = 出口が1つしかない壁も、必ずそこを通ります。

lesson-cave-sealed-pocket-title = 閉じた区画
lesson-cave-sealed-pocket-text = 色付きの壁に遮られて、洞窟はこの隅に入れません。洞窟はひとつながりです。枠付きのマスは何になるでしょうか。
lesson-cave-sealed-pocket-praise = 洞窟が届かないマスは、壁です。

lesson-cave-hollow-title = 空洞
lesson-cave-hollow-text = 枠付きのマスは洞窟に囲まれているので、ここに壁があると外周につながれません。
lesson-cave-hollow-praise = 壁が届かないマスは、洞窟です。

lesson-cave-neck-title = くびれ
lesson-cave-neck-text = 色付きのマスは、どちらも広がる余地があります。しかし2つを結ぶ道は、すべて同じ隙間を通ります。
lesson-cave-neck-praise = 洞窟どうしをつなぐ唯一のマスは、洞窟です。

lesson-cave-wall-neck-title = 壁のくびれ
lesson-cave-wall-neck-text = 色付きの壁の伸び始めは2通りありますが、外周への道はすべて同じ隙間を通ります。
lesson-cave-wall-neck-praise = 最初の1マスだけでなく、道の全体を見ましょう。

lesson-cave-short-arm-title = 短い腕
lesson-cave-short-arm-text = 「4」が「2」まで届くと、「2」が見えすぎになります。「4」が横に増やせるのは最大1マスなので、残りは縦で補います。
lesson-cave-short-arm-praise = 小さい数字があると、近くの数字の腕（一方向の視界）は短くなります。

lesson-cave-shared-run-title = 同じ並び
lesson-cave-shared-run-text = この2つの数字からは、横に同じ洞窟の並びが見えます。「3」があるので、並びは最大3マスです。「4」は残りをほかで補う必要があります。
lesson-cave-shared-run-praise = 互いに見える数字の差は、並びと直角の方向に見えるマスの差です。

lesson-cave-blocked-sight-title = 目隠し
lesson-cave-blocked-sight-text = この2つが互いに見えると、「3」により並びは3マスに決まります。「4」にはあとちょうど1マス必要ですが、上は0マスか2マスにしかなりません。
lesson-cave-blocked-sight-praise = 両方の数字に合う並びがなければ、間に壁があります。

lesson-cave-diagonal-2-title = 斜めの洞窟
lesson-cave-diagonal-2-text = 「2」の隣は1マスだけが洞窟で、残りは壁です。枠付きのマスを選ぶと、壁のうち2つが色付きの洞窟と市松を作ってしまいます。
lesson-cave-diagonal-2-praise = 「2」は必ず、斜めの洞窟がある側へ伸びます。あと1マスで完成する数字なら、どれでも同じ市松を探してみましょう。

lesson-cave-dead-end-title = 行き止まり
lesson-cave-dead-end-text = 枠付きのマスが洞窟だと「2」が完成し、視界の端はすべて壁になります。その2マスは、色付きの洞窟とつながれるでしょうか。
lesson-cave-dead-end-praise = 数字を完成させる前に、その洞窟に出口が残るか確かめましょう。

lesson-cave-trapped-wall-title = 壁の孤立
lesson-cave-trapped-wall-text = 枠付きのマスが洞窟だと「2」が完成し、色付きのマスが壁になります。その壁は、四方を洞窟に囲まれます。
lesson-cave-trapped-wall-praise = 数字を完成させる壁にも、出口が必要です。

lesson-cave-no-room-for-the-wall-title = 壁を置けない
lesson-cave-no-room-for-the-wall-text = 枠付きのマスが洞窟だと、「3」が見えすぎないよう、色付きのマスに壁が必要です。その壁は市松を作ってしまいます。
lesson-cave-no-room-for-the-wall-praise = 数字の近くを洞窟にする前に、必要になる壁を置けるか確かめましょう。

lesson-cave-long-reach-title = 伸ばしすぎ
lesson-cave-long-reach-text = 「4」から色付きの3マスがすべて見えると、その上の壁が外周につながれません。見えるのは、そのうち最大2マスです。残りはどこでしょうか。
lesson-cave-long-reach-praise = 腕は壁を閉じ込める手前で止まり、足りない分はほかの腕で補います。

lesson-cave-either-way-title = どちらでも
lesson-cave-either-way-text = 「4」が「3」とつながるなら、並びは3マスです。届かないなら、横はもっと短くなります。どちらでも必要なマスはどこでしょうか。
lesson-cave-either-way-praise = どちらの場合にも成り立つことは、確定です。

lesson-cave-crossing-views-title = 視界の交差
lesson-cave-crossing-views-text = 「2」は色付きのマスのちょうど一方を使い、もう一方は壁になります。どちらも「4」と同じ行か列です。「4」は枠付きのマスなしで足りるでしょうか。
lesson-cave-crossing-views-praise = 2つの数字の行と列が交わるマスは、両方の数字に合う必要があります。

lesson-cave-blind-alley-title = 袋小路
lesson-cave-blind-alley-text = 色付きのマスどうしはつながる必要があります。下端を通る道は「2」を通り抜けるので、「2」から3マス見えてしまいます。別の道を探しましょう。
lesson-cave-blind-alley-praise = 「2」など、出口を1つしか持てない数字は通り抜けられません。

lesson-cave-fenced-route-title = 柵のある道
lesson-cave-fenced-route-text = どちらの柵も、両側が洞窟だと「2」が見えすぎになります。つまり柵は越えられません。「2」を色付きの洞窟につなぐには、どう進めばよいでしょうか。
lesson-cave-fenced-route-praise = 道は、途中の数字が許す長さまでしか直進できません。

lesson-cave-suppose-it-title = 仮定する
lesson-cave-suppose-it-text = 定石が使えないときは、頭の中で印を試します。枠付きのマスが洞窟だと、「2」から隠すために色付きのマスが壁になり、その洞窟は閉じ込められます。
lesson-cave-suppose-it-praise = ルールに反する印は、その逆が正しいことの証明になります。これは勘ではなく、理詰めです。

lesson-cave-follow-it-through-title = 先を読む
lesson-cave-follow-it-through-text = 枠付きのマスが洞窟だと仮定します。「2」があるので、色付きのマスは壁になります。では、「2」をほかの洞窟につなぐ道を探してみましょう。
lesson-cave-follow-it-through-praise = 余地の少ないマスで試すと、矛盾が早く見つかります。仮置きを使えば、覚えておく必要もありません。

## Creek

lesson-creek-numbers-count-banks-title = 数字は岸の数
lesson-creek-numbers-count-banks-text = 小川は岸の間を流れます。数字は、接するマスのうち岸になるマスの数です。この「4」は4マスとも岸です。枠付きのマスをタップして、岸にしましょう。
lesson-creek-numbers-count-banks-praise = 4マスすべてが岸になりました。ドラッグすると、複数のマスに一度に印を付けられます。

lesson-creek-water-title = 水
lesson-creek-water-text = 岸でないマスは水です。「0」は岸に1マスも接しません。枠付きのマスを2回ずつタップして、水にしましょう。
lesson-creek-water-praise = 水の印も、岸の印と同じくらい手がかりになります。

lesson-creek-on-the-border-title = 外周の数字
lesson-creek-on-the-border-text = 外周の数字は2マス、隅の数字は1マスにしか接しません。この3つの数字に接するマスに、印を付けましょう。
lesson-creek-on-the-border-praise = 外周は、よく入口になります。

lesson-creek-enough-banks-title = 岸は十分
lesson-creek-enough-banks-text = この「2」はすでに2マスの岸に接しているので、これ以上は増やせません。残りのマスに印を付けましょう。
lesson-creek-enough-banks-praise = 数字が1つ完成するたびに、隣の数字の手がかりになります。

lesson-creek-one-creek-title = 水はひとつながり
lesson-creek-one-creek-text = 水は全体が縦横にひとつながりです。斜めに接するだけではつながりません。岸はどこにあってもかまいません。2つの水たまりをつなぎましょう。
lesson-creek-one-creek-praise = ルールは以上です。どの問題も解は1つで、勘に頼らず解けます。岸か水のどちらかをすべて埋めれば、残りは自動で埋まります。

lesson-creek-enough-water-title = 水は十分
lesson-creek-enough-water-text = 「3」に入る水は1マスだけで、この「3」にはもうあります。残りに印を付けましょう。
lesson-creek-enough-water-praise = 残りのマスがぎりぎりの数なら、すべて岸です。

lesson-creek-pass-it-on-title = 次へつなぐ
lesson-creek-pass-it-on-text = 「0」で「2」の水がそろい、次にその「2」で「1」の岸が決まります。連鎖をたどりましょう。
lesson-creek-pass-it-on-praise = 岸から水が決まり、水から岸が決まります。

lesson-creek-domino-on-the-edge-title = 外周のドミノ
lesson-creek-domino-on-the-edge-text = 外周の「1」により、色付きのペアの岸はちょうど1マスです。どちらかは分かりませんが、「3」には岸があと2マス必要です。
lesson-creek-domino-on-the-edge-praise = 場所が分からなくても、数が分かれば十分なことがあります。

lesson-creek-other-way-title = 逆の使い方
lesson-creek-other-way-text = ここでも、色付きのペアの岸はちょうど1マスです。今度は、それだけで内側の数字の岸がそろいます。
lesson-creek-other-way-praise = 内側の「1」の岸はペアの中にあるので、ほかのマスは水です。

lesson-creek-1-beside-a-3-title = 隣り合う1と3
lesson-creek-1-beside-a-3-text = 2つの数字は、色付きのペアを共有しています。「3」はそこに岸が必要で、「1」は1マスしか許しません。これで、外側のペアが両方決まります。
lesson-creek-1-beside-a-3-praise = 「1」と「3」が隣り合っていれば、いつでも4マスが決まります。

lesson-creek-shared-pair-title = 共有ペア
lesson-creek-shared-pair-text = 1つ目の「1」は左が水なので、岸は色付きのペアの中です。2つ目の「1」も、このペアに接しています。
lesson-creek-shared-pair-praise = 隣り合う数字なら、どこでも外周のドミノと同じ考え方が使えます。

lesson-creek-what-is-still-owed-title = あといくつ
lesson-creek-what-is-still-owed-text = それぞれの「2」に足りないものを数えましょう。左には岸があと1マス、右には水があと1マスしか入りません。
lesson-creek-what-is-still-owed-praise = 印が付くと、ほかの数字も「1」と「3」のように働きます。

lesson-creek-only-exit-title = 唯一の出口
lesson-creek-only-exit-text = 色付きの水はほかとつながる必要がありますが、1か所を除いて岸に囲まれています。出口をたどりましょう。
lesson-creek-only-exit-praise = 出口が1つしかない水は、必ずそこを通ります。

lesson-creek-out-and-onward-title = 出口のその先
lesson-creek-out-and-onward-text = 色付きの水の出口は1つです。そこを水にして、「3」について何が分かるか考えましょう。
lesson-creek-out-and-onward-praise = 水が1マス決まるだけで、また数字が使えるようになることがあります。

lesson-creek-sealed-pocket-title = 閉じた区画
lesson-creek-sealed-pocket-text = 水は、斜めに接する岸の間を抜けられません。色付きの岸の向こうへは水が届きません。枠付きのマスは何になるでしょうか。
lesson-creek-sealed-pocket-praise = 水が届かないマスは、岸です。

lesson-creek-neck-title = くびれ
lesson-creek-neck-text = 色付きのマスは、どちらも広がる余地があります。しかし2つを結ぶ道は、すべて同じ隙間を通ります。
lesson-creek-neck-praise = 水どうしをつなぐ唯一のマスは、水です。

lesson-creek-one-gap-in-the-line-title = ただ1つの隙間
lesson-creek-one-gap-in-the-line-text = 斜めに接する岸は、水を止めます。この岸の連なりはあと少しで盤面を横切り、その両側に水があります。
lesson-creek-one-gap-in-the-line-praise = 岸の連なりを外周から外周までたどり、最後の隙間を探しましょう。

lesson-creek-sandwich-title = サンドイッチ
lesson-creek-sandwich-text = 「2」には岸が2マス必要で、それぞれの「1」と共有するペアには1マスまでしか入りません。つまり、どちらの「1」の岸も色付きのマスの中です。
lesson-creek-sandwich-praise = 「2」は、一方の隣からもう一方の隣へ数を伝えます。

lesson-creek-longer-relay-title = 長いリレー
lesson-creek-longer-relay-text = 「3」により色付きの最初のペアに岸が入るので、2番目の岸は1マス以下、3番目は1マス以上です。「1」を完成させてから、「3」まで逆にたどりましょう。
lesson-creek-longer-relay-praise = リレーは、間に「2」がいくつあっても続きます。

lesson-creek-fences-title = 柵
lesson-creek-fences-text = 「3」に接する水は1マスだけなので、「3」に集まる4本の線を水が越えることはありません。隅のマスが水だとしたら、外へ出られるでしょうか。
lesson-creek-fences-praise = 「3」に集まる線は、柵だと考えましょう。

lesson-creek-between-two-3s-title = 3と3の間
lesson-creek-between-two-3s-text = 2つの「3」の柵が、枠付きのマスの四方をふさいでいます。そして、水はほかの場所にあります。
lesson-creek-between-two-3s-praise = 水があと1マスしか入らない数字には、どれも同じように柵ができます。

lesson-creek-note-the-fences-title = 柵をメモする
lesson-creek-note-the-fences-text = 柵を覚えておく必要はありません。これがメモのブラシです。この「3」の柵を4本引きましょう。
lesson-creek-note-the-fences-praise = ブラシに「メモ」が加わりました。ペア線と2色の鉛筆も使えます。メモが誤りとされることはありません。

lesson-creek-round-the-fence-title = 柵を回り込む
lesson-creek-round-the-fence-text = 色付きの2マスはつながる必要がありますが、水は「3」の柵を越えられません。唯一の回り道を探しましょう。
lesson-creek-round-the-fence-praise = 柵を使えば、岸が決まるずっと前にくびれが見つかります。

lesson-creek-fenced-off-title = 柵で締め出す
lesson-creek-fenced-off-text = 「3」の柵と色付きの岸に遮られて、枠付きのマスには水が届きません。
lesson-creek-fenced-off-praise = 岸と柵を合わせて、区画が閉じることもあります。

lesson-creek-hidden-water-title = 隠れた水
lesson-creek-hidden-water-text = 色付きのマスのうち1つは水です。どれかは分かりませんが、ほかの水とつながる必要があり、この区画の出口は1つだけです。
lesson-creek-hidden-water-praise = 場所がまだ分からない水にも、通り道は必要です。

lesson-creek-dam-title = ダム
lesson-creek-dam-text = 枠付きのマスが水だと、それが「2」の最後の水になり、残りの2マスは岸になります。それでも色付きの2マスはつながれるでしょうか。
lesson-creek-dam-praise = 数字に最後の水を入れる前に、岸がどこにできるか確かめましょう。

lesson-creek-false-channel-title = 偽の水路
lesson-creek-false-channel-text = 色付きのマスが両方とも水だと、どちらの「2」も水がそろい、そこで決まる岸が一番上の行を切り離します。では、左上の水はどこから出るのでしょうか。
lesson-creek-false-channel-praise = 水を通すと小川をせき止めてしまう水路は、通り道になりません。

lesson-creek-suppose-it-title = 仮定する
lesson-creek-suppose-it-text = 定石が使えないときは、頭の中で印を試します。枠付きのマスが岸だと「2」が完成し、残りのマスは水になります。その水はつながれるでしょうか。
lesson-creek-suppose-it-praise = ルールに反する印は、その逆が正しいことの証明になります。これは勘ではなく、理詰めです。

lesson-creek-follow-it-through-title = 先を読む
lesson-creek-follow-it-through-text = 色付きのペアの岸は1マスです。枠付きのマスが岸だと、その上のマスは水になります。光っている「1」を完成させてから、左下を見てみましょう。
lesson-creek-follow-it-through-praise = 余地の少ないマスで試すと、矛盾が早く見つかります。仮置きを使えば、覚えておく必要もありません。
