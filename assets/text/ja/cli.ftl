### What karst-cli prints for people.

cli-cannot-print = 出力できません：{ $cause }
cli-progress = { $done }/{ $total }、残り{ $time }
cli-tally = { $time }で{ $done }件完了

cli-generated = { genre-name }{ $size }、{ $tier }、数字{ $clues }個、シード{ $seed }

cli-solve-unique = これが唯一の解です。
cli-solve-multiple = 解は複数あります。これはそのうちの2つです。
cli-solve-none = 解はありません。
cli-solve-gave-up = ステップ数の上限に達したため、打ち切りました。

cli-rungs-finish = これらの規則で最後まで解けます。
cli-rungs-stall = これらの規則ではここで行き詰まります。未定マス：{ $blanks }個。
cli-rungs-refute = これらの規則で、解がないことが分かります。
cli-rungs-unknown = { genre-name }に「{ $rung }」という段はありません。使える段は{ $known }です

cli-check-broken = { $broken }（{ $row }行{ $column }列）。
cli-check-solved = 正解です。
cli-check-unfinished = まだルール違反はありません。未定マス：{ $blanks }個。

cli-levels-chapter = { genre-name }第{ $number }章：{ $title }（{ $tier }）
cli-levels-retired = （廃止）

cli-count =
    ルールを満たす{ $size }のケイブの盤面：{ $boards }
    同じ格子上の閉じたループ：{ $loops }
cli-count-not-loops = 数えられるのはケイブだけです。{ genre-name }の盤面はループではありません

cli-ladder-heading =
    { genre-name }{ $size }、ランダムな盤面：{ $boards }面。
    各段までの規則で解けた盤面（かっこ内は決まったマス）の割合。
cli-ladder-density = 数字
cli-ladder-rivals = 全{ $puzzles }問のうち、countだけを併用した場合、{ $first }でのみ解けたのは{ $first_wins }問、{ $second }でのみ解けたのは{ $second_wins }問です。
cli-ladder-too-large = { $size }は大きすぎます。上限は{ $limit }です
cli-author = 作者：{ $author }
cli-title-and-author = { $title }（作者：{ $author }）
