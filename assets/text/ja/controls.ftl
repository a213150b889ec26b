### Controls that several screens share.

control-back = 戻る
control-previous-page = 前のページ
control-genre = 種類

control-less = { $name }を減らす
control-more = { $name }を増やす
