### Replies that do not answer what was asked in story/talks.ftl. They are shown among those that do, so match their style.

talk-thorn-den-1-reply-1 = 都会に住んでいます。
talk-thorn-den-1-reply-3 = いいえ、私の犬ではありません。
talk-thorn-den-2-reply-2 = 二十歳です。
talk-thorn-den-2-reply-3 = 兄弟が二人います。
talk-thorn-den-3-reply-1 = 五コインです。

talk-tollkeep-1-reply-1 = とても元気です。
talk-tollkeep-1-reply-2 = 都会から来ました。
talk-tollkeep-2-reply-2 = 六時です。
talk-tollkeep-2-reply-3 = 青いのをください。
talk-tollkeep-3-reply-2 = テーブルの下です。

talk-hushed-crypt-1-reply-1 = 歩いて行きます。
talk-hushed-crypt-1-reply-3 = 妹と来ました。
talk-hushed-crypt-2-reply-1 = はい、魚が好きです。
talk-hushed-crypt-2-reply-2 = いいえ、雨は降っていません。
talk-hushed-crypt-3-reply-2 = 朝早く起きます。
talk-hushed-crypt-3-reply-3 = 冬に生まれました。

talk-throne-1-reply-2 = はい、とても高いです。
talk-throne-1-reply-3 = いいえ、泳げません。
talk-throne-2-reply-1 = 先週の月曜日からです。
talk-throne-2-reply-3 = 十個くらいです。
talk-throne-3-reply-1 = 寒いからです。
