### In a browser: whether progress will be kept, and what to do if not.

safekeeping-title = 記録を守る
safekeeping-kept = このブラウザーに残ります
safekeeping-at-risk = 消去されることがあります
safekeeping-why-kept = 記録はこの端末にだけ保存されます。サイトのデータを消去するか、アプリを削除しない限り残ります。
safekeeping-why-a-week = 記録はこの端末にだけ保存されます。1週間アクセスがないと、ブラウザーが消去することがあります。
safekeeping-why-space = 記録はこの端末にだけ保存されます。容量が不足したときや、プライベートウィンドウを閉じたときに、ブラウザーが消去することがあります。
safekeeping-ask = Firefoxに保持を求める
safekeeping-refused = ブラウザーが記録の保持を許可しませんでした。念のため書き出しておいてください。

safekeeping-copy-title = コピーを残す
safekeeping-copy = すべてが1つのファイルに入り、どの端末でも「設定」から読み込めます。

safekeeping-install-title = アプリをインストール
safekeeping-install = Karstをインストール
safekeeping-install-note = アイコンから開け、オフラインでも遊べます
safekeeping-install-offered = インストールすると記録が保持され、オフラインでも遊べます。記録が空で始まった場合は、ここで書き出してアプリで読み込んでください。
safekeeping-install-why = インストールすると記録が保持され、オフラインでも遊べます。
safekeeping-install-firefox = パソコンのFirefoxは、インストールなしで記録を保持できます。アプリにするには、ここで書き出し、Chrome、Edge、SafariのどれかでKarstをインストールして読み込んでください。
safekeeping-install-needs-https = インストールとオフラインでのプレイには、httpsで始まるアドレスが必要です。移るには、ここで書き出して移動先で読み込んでください。
safekeeping-step-export = アプリは記録が空で始まることがあるので、先に記録を書き出します。
safekeeping-step-ios = 「共有」（ブラウザーのメニュー内の場合もあります）、「ホーム画面に追加」の順にタップします。
safekeeping-step-mac = Safariの「ファイル」メニューで「Dockに追加」を選びます。
safekeeping-step-firefox = Firefoxのメニューで「アプリをホーム画面に追加」か「インストール」を選びます。
safekeeping-step-menu = ブラウザーのメニューかアドレスバーで、「インストール」か「ホーム画面に追加」を選びます。
safekeeping-step-import = 新しいアイコンからKarstを開き、「設定」で「記録の読み込み」を選びます。
