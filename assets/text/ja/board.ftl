### The board screen.

board-skip = スキップ
board-menu = メニュー
board-pause = タイマーを止める

brush-cycle = 切替
brush-fence = 柵
brush-cross = バツ
brush-shade = { $genre ->
   *[cave] 壁
    [creek] 岸
}
brush-open = { $genre ->
   *[cave] 洞窟
    [creek] 水
}
brush-notes = メモ
notes-tool-link = ペア線
notes-tool-first-pencil = ピンク
notes-tool-second-pencil = 緑
tool-undo = 元に戻す
tool-redo = やり直す
tool-inspect = 調べる
tool-drop = 破棄
tool-keep = 確定
tool-trial = 仮置き
tool-hint = ヒント

status-check = 判定
status-fit = 全体
status-full-but-wrong = 埋まりましたが不正解。理由を見る
status-searching = 次の一手を探索中…
status-trial-wins = 解けました。確定でクリア
status-nothing-broken = ルール違反なし
status-inspecting = 調べる数字をタップ
status-not-saving = 手順が保存されていません
status-visit = 保存されません。戻ると自分の盤面へ
status-visit-answered = これが正解です
status-in-trial = 試してから、確定か破棄
status-no-answer = 解のない問題です
status-several-answers = 解が複数ある問題です
status-time-to-beat = 目標タイム{ $time }
status-time-passed = 目標タイムは{ $time }でした
status-cramped = ピンチかCtrl+スクロールで拡大

status-meter = { $genre ->
   *[cave] 「{ $clue }」の視界：今{ $least }マス、最大{ $most }マス
    [creek] { $blanks ->
        [0] 「{ $clue }」の周り：{ banks-touched }、未定なし
       *[other] 「{ $clue }」の周り：{ banks-touched }、未定{ $blanks }マス
    }
}
banks-touched = { $least ->
    [0] 岸なし
   *[other] 岸{ $least }マス
}

misstep-undo = 戻す
misstep-erase = 消す
misstep-line-clash = 線が周りの印と矛盾しています
misstep-too-many = { $genre ->
   *[cave] 「{ $clue }」から{ $least }マス見えます
    [creek] 「{ $clue }」に岸が{ $least }マス接します
}
misstep-too-few = { $genre ->
   *[cave] { $most ->
        [1] 「{ $clue }」から自身しか見えません
       *[other] 「{ $clue }」から{ $most }マスしか見えません
    }
    [creek] { $most ->
        [0] 「{ $clue }」に岸が入りません
       *[other] 「{ $clue }」に岸が{ $most }マスしか入りません
    }
}
misstep-no-exact-fit = 「{ $clue }」がちょうど{ $clue }マスになりません
misstep-stranded = { $genre ->
   *[cave] { $by ->
       *[shaded] この壁が洞窟を分断します
        [open] これでは洞窟が2つに分かれます
        [line] この線が洞窟を分断します
    }
    [creek] { $by ->
       *[shaded] この岸が水を分断します
        [open] これでは水が2つに分かれます
    }
}
misstep-sealed-wall = { $by ->
    [shaded] この壁は外周につながれません
   *[other] これでは壁が外周につながれません
}

hint-where-to-suppose = { $look }丸付きのマスで試してください。
hint-see-it = 分かった
hint-tell-why = 理由を見る
hint-show-move = 手を見る
hint-step-through = 順に見る
hint-next-frame = その次は
hint-skip = 最後へ
hint-show-cases = 場合分け
hint-next-case = 次の場合
hint-keep-fences = 柵をメモ
hint-another = 次のヒント
board-carry-on = 続ける
board-page-of = { $number }/{ $count }
hint-case-of = 場合{ $number }/{ $count }
hint-first-frame = 最初
hint-frame-of = { $number }/{ $count }手目
hint-last-frame = 最後

hint-at-least = { $least }以上
hint-at-most = { $most }以下
hint-between = { $least }〜{ $most }

hint-none-title = ヒントなし
hint-close = 閉じる
mistakes-title = 誤りがあります
mistakes-show = 見る
mistakes-fix = 自分で直す
mistakes-rewind = 誤りの前に戻す
mistakes-found = 解と違う印が{ $count }個あります。このままでは、ヒントが誤った方向に導くおそれがあります。
mistakes-shown = しま模様のマスを直すか、最初の誤りの直前まで戻してください。
hint-none-no-answer = この問題には解がないので、正しい手もありません。
hint-none-finished = すべてのマスが正解です。仮置きを確定すると完成します。
hint-none-nothing-forced = この問題には解が複数あり、ここで決まる手はありません。
hint-none-gave-up = できる限り探しましたが、決まる手は見つかりませんでした。

board-done = 完了

newcomer-title = { genre-name }は初めて？
newcomer-text = 小さな盤面をいくつか解くだけで、1分でルールが分かります。終わるとすぐ、この問題に戻ります。
newcomer-text-with-time = 目標タイムは{ $time }です。ルールを学ぶ間はタイマーが止まり、終わるとすぐ、この問題に戻ります。
newcomer-accept = ルールを学ぶ
newcomer-decline = 知っている

prompt-next = 次へ
prompt-play-level = ステージへ
prompt-back-to-puzzle = 問題に戻る
prompt-taps = { $genre ->
   *[cave] タップ1回で壁、2回で洞窟
    [creek] タップ1回で岸、2回で水
}
prompt-fences = 線をタップするか、なぞります
prompt-wrongly-shaded = { $genre ->
   *[cave] 今は壁です。もう1回タップで洞窟
    [creek] 今は岸です。もう1回タップで水
}
prompt-wrongly-open = { $genre ->
   *[cave] 今は洞窟です。あと2回タップで壁
    [creek] 今は水です。あと2回タップで岸
}
