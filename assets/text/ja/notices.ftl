### Notices, which come up over any screen and go by themselves.

notice-level-locked = ステージを1つ解くたびに、次が1つ開きます。章末問題を解けば、その章を飛ばせます。
notice-corral-tip = 格子の線をタップするかなぞって、洞窟を1本の閉じた柵で囲みます。バツは、柵が通らない線の印です。
notice-no-answer = この問題には解がありません。このまま遊ぶことはできます。
notice-several-answers = この問題には解が複数あります。どの解でもクリアになります。
notice-answers-unknown = この問題の解の数は判定できませんでした。
notice-caught-up = この問題は別のウィンドウで進んでいたため、盤面に反映しました。
notice-caught-up-and-displaced = { notice-caught-up }「元に戻す」で、ここで付けた印に戻れます。
notice-draft-unplayable = この下書きには数字がまだないか、盤面に対して大きすぎる数字があります。
notice-printed-unanswered = この問題は唯一解ではないため、解答は印刷されません。
