### The device round the game: its files, clipboard and screen.

path-is-folder = 「{ $file }」はフォルダーなので読み込めません。ファイルを選んでください
path-too-large = 「{ $file }」は大きすぎて読み込めません。{ $mebibytes }MiB以下のファイルを選んでください
path-unreadable = 「{ $file }」を読み込めません。{ $cause ->
    [missing] そのファイルはありません。名前を確認してください
    [bad-name] そのファイルはありません。名前を確認してください
    [forbidden] Karstに権限がありません。自分のフォルダーにコピーしてください
   *[unknown] 端末でエラーが起きました。もう一度試すか、別のコピーを使ってください
}
path-unwritable = 「{ $file }」に書き込めません。{ $cause ->
    [missing] そのフォルダーはありません。別のフォルダーを選んでください
    [bad-name] その名前はファイルに使えません。別の名前にしてください
    [forbidden] その場所は読み取り専用です。別の場所を選んでください
    [full] ディスクがいっぱいです。空き容量を増やしてください
   *[unknown] 端末でエラーが起きました。別のフォルダーを試してください
}
path-not-a-puzzle = 「{ $file }」を開けません：{ $refusal }
path-neither-file-nor-link = 「{ $file }」というファイルや問題のリンクはありません。つづりを確認してください

device-import-title = 記録の読み込み
device-export-title = 記録の書き出し
device-open-title = 問題を開く
device-sheet-title = 問題用紙を保存

device-exported = 記録を「{ $file }」に書き出しました。
device-sheet-saved = 「{ $file }」として保存しました。開いて印刷してください。
device-no-file-dialog = ファイルの選択画面を開けませんでした。zenityをインストールするか、karst-cliを使ってください。
device-link-copied = リンクをコピーしました。
device-copied = コピーしました。貼り付けて友達に送れます。
device-not-copied = クリップボードにコピーできませんでした。
device-file-too-large = そのファイルは大きすぎます。別のファイルを選んでください。
device-file-unreadable = ファイルを読み込めませんでした。もう一度選んでください。
device-clipboard-empty = クリップボードにテキストがありません。

device-gpu-failed = グラフィックスドライバーの障害により、描画できなくなりました。手順は1手ごとに保存されています。続けるにはKarstを再起動してください。
device-crashed =
    不具合によりKarstが停止しました。手順は1手ごとに保存されています。もう一度起動し、繰り返し起きる場合は次の内容を報告してください。

    { $detail }

device-no-driver = { $system ->
    [linux] Karstで使えるグラフィックスドライバーが見つかりません。Vulkanドライバー（DebianとUbuntuではmesa-vulkan-driversとlibvulkan1）をインストールしてください。
   *[other] Karstで使えるグラフィックスドライバーが見つかりません。グラフィックスカードのドライバーを更新してください。
}
device-no-display = KarstにはX11かXWaylandのディスプレイが必要ですが、DISPLAYが設定されていません（karst-cliはディスプレイなしで動きます）。
device-display-unreachable = Karstはディスプレイ「{ $display }」に接続できません。
device-missing-libraries = Karstのウィンドウを開くには{ $files }が必要です（DebianとUbuntuでは{ $packages }をインストールしてください）。
