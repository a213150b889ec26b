### Printed pages, and `karst-cli print`.

print-rules = { $genre ->
   *[cave] いくつかのマスを塗って壁にします。残りはひとつながりの洞窟になり、どの壁も外周につながります。数字のマスは洞窟で、数字はそこから縦横に見える洞窟のマスの数（自身を含む）を表します。
    [creek] いくつかのマスを塗って岸にします。残りは水で、すべてひとつながりになります。数字は、接する岸のマスの数を表します。
}
print-rules-with-unknown = { $genre ->
   *[cave] { print-rules }「?」には何らかの数が入ります。
    [creek] { print-rules }「?」は手がかりになりません。
}
print-maker = Karst
print-page-number = { $page }/{ $pages }

print-author = 作：{ $author }
print-answers = 解答
print-no-answer = この問題は、唯一解を確認できませんでした。

print-cli-written = { $puzzles }問を「{ $file }」に書き出しました。
print-cli-unanswered = 問題{ $number }は唯一解を確認できなかったため、解答なしで印刷します
print-cli-no-puzzles = 印刷する問題がありません
print-cli-over-input = 「{ $file }」は入力した問題のファイルです。別の--outputを指定してください
