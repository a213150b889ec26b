### Settings.

settings-title = 設定
settings-credits = Karst { $version }。書体はRasmus Andersson作のInterとM+ FONTS ProjectのM PLUS 1、アイコンはPhosphorです。

settings-theme = 外観
settings-theme-system = 自動
settings-theme-light = ライト
settings-theme-dark = ダーク
settings-text-size = 文字サイズ
settings-text-normal = 標準
settings-text-large = 大
settings-text-largest = 特大
settings-motion = 動き
settings-motion-system = 自動
settings-motion-full = 通常
settings-motion-reduced = 控えめ
settings-checking = ルール違反の表示
settings-checking-live = 常時
settings-checking-on-request = 判定時
settings-checking-off = オフ

settings-sound = 効果音
settings-vibration = 振動
settings-clock = タイマー
settings-left-hand = 左手用
settings-left-hand-note = 盤面のボタンを左右反転します
settings-right-button = 右クリックで洞窟・水
settings-right-button-note = puzz.linkと同じ操作。オフでは印を消します
settings-long-press = 長押しで消去
settings-long-press-time = { $milliseconds }ms

settings-export = 記録の書き出し
settings-export-note = 別の端末へ移せるファイルを作ります
settings-import = 記録の読み込み
settings-import-note = 今の記録に追加します。何も消えません
