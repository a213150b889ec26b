<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="clipboard_empty">クリップボードにテキストがありません。</string>
    <string name="exported">記録を書き出しました。</string>
    <string name="link_copied">リンクをコピーしました。</string>
    <string name="no_memory">メモリが足りないため、そのファイルを開けません。</string>
    <string name="no_picker">この端末には、ファイルを選ぶためのアプリがありません。</string>
    <string name="too_large">そのファイルは大きすぎます。別のファイルを選んでください。</string>
    <string name="unreadable">ファイルを読み込めませんでした。もう一度選んでください。</string>
    <string name="unwritable">ファイルに書き込めませんでした。別のフォルダを試してください。</string>
</resources>
