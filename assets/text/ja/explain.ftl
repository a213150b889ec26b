### What `karst-cli explain` prints round its steps.

explain-key = 位置は(行,列)で、1から数えます。
explain-step = { $number }. { $technique }：{ $reason }

explain-mark = { $place }{ $mark }
explain-outlined = 枠付き：{ $list }。
explain-numbers = 数字：{ $list }。
explain-ringed = 丸付き：{ $list }。
explain-ghosts = その場合に決まるマス：{ $list }。
explain-tinted = 色付き：{ $list }。
explain-fences = 柵：{ $list }。

explain-mistakes = まず、次の誤った印を消してください：{ $list }。
explain-solved = 解けました。難易度は{ $tier }です。
explain-solved-no-tier = この印の状態から解けました。唯一解かどうか不明のため、難易度はありません。
explain-no-answer = この問題には解がありません。
explain-several-answers = この問題には解が複数あり、これ以上の手は見つかりませんでした。
explain-gave-up = これ以上の手は見つからず、解の探索も打ち切りました。
