### Techniques' pages, drills and reviews.

techniques-title = 手筋
coach-practise-named = 「{ $technique }」を練習
coach-weak = 数日前、直近{ $tried }問中{ $found }問正解でした
coach-hinted = ヒントを{ $hints }回使いました
coach-about = 「{ $technique }」の解説
coach-due = おすすめの練習
skill-none = まだ練習していません
skill-recent = 直近{ $tried }問中{ $found }問正解
skill-hints = ヒント{ $hints }回
skill-totals = ドリル：正解{ $found }問、不正解{ $missed }問。ヒント：{ $hints }回。

coach-waiting = 例題を探しています…
coach-example = ここではこの手筋が最も易しい一手で、見る場所が光っています。分かりますか。先へ進むと理由が出ます。
coach-next-step = 次へ
coach-another = 別の例題
coach-idea = 考え方
coach-look = 見つけ方
coach-puzzle = 問題を解く
coach-practise = ドリルで5問練習

drill-making = ドリルを5問作成中
drill-subject = 練習
drill-title = 次の一手は？
drill-task = { $look }この手筋で決まるマスに印を付けてください。
drill-unmarked = { $genre ->
   *[cave] まず印を付けてください。タップ1回で壁、2回で洞窟です。
    [creek] まず印を付けてください。タップ1回で岸、2回で水です。
}
drill-right-otherwise = その印は正しいのですが、理由が別です。「{ $technique }」で決まる、もっと易しい手があります。もう一度どうぞ。
drill-give-up = 答えを見る
drill-check = 判定
drill-found = 正解
drill-missed = 残念
drill-shown = 答えはここ
drill-skip = スキップ
drill-next = 次へ
drill-score = { $count }問中{ $found }問正解
drill-verdict = { $missed ->
    [0] 全問正解です。実際の問題でも探してみましょう。
    [1] ほぼ全問正解です。実際の問題でも探してみましょう。
   *[other] 慣れるには何度かかかります。3日後にまたおすすめします。
}
drill-again = もう5問

review-title = 振り返り
review-plot = 各手までの考慮時間
review-earlier = 前の場面
review-later = 次の場面
review-move = { $number }手目
review-trial-move = { $number }手目（仮置き）
review-pause = 長考
review-hint = ヒントを使用
review-slip = ミス
review-unrecorded = 記録なし
review-way-on = ここで最も易しい手筋は「{ $technique }」でした。
review-after-wrong-marks = 盤面に解と違う印があったので、進むにはそれを消す必要がありました。
review-no-way-on = ここでは、短い理由で決まる手が見つかりません。
review-why = 理由を見る
review-practise = 練習する
review-back = 振り返りに戻る
review-totals = 全{ $moves }手、{ review-slips }。
review-slips = { $slips ->
    [0] ミスなし
   *[other] ミス{ $slips }回
}
review-partial = 一部は、別の場所で、または手順の記録が始まる前に解かれています。
