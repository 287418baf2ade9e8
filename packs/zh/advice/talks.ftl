### Replies that do not answer what was asked in story/talks.ftl. They are shown among those that do, so match their style.

talk-thorn-den-1-reply-1 = 我住在城里。
talk-thorn-den-1-reply-3 = 不，这不是我的狗。
talk-thorn-den-2-reply-2 = 我二十岁。
talk-thorn-den-2-reply-3 = 我有两个哥哥。
talk-thorn-den-3-reply-1 = 这个要五个金币。

talk-tollkeep-1-reply-1 = 我很好。
talk-tollkeep-1-reply-2 = 我是从城里来的。
talk-tollkeep-2-reply-2 = 六点。
talk-tollkeep-2-reply-3 = 请给我蓝色的那个。
talk-tollkeep-3-reply-2 = 在桌子下面。

talk-hushed-crypt-1-reply-1 = 走路去。
talk-hushed-crypt-1-reply-3 = 跟我姐姐一起。
talk-hushed-crypt-2-reply-1 = 是的，我喜欢吃鱼。
talk-hushed-crypt-2-reply-2 = 不，没有下雨。
talk-hushed-crypt-3-reply-2 = 我起得很早。
talk-hushed-crypt-3-reply-3 = 我是冬天出生的。

talk-throne-1-reply-2 = 是的，很贵。
talk-throne-1-reply-3 = 不，我不会游泳。
talk-throne-2-reply-1 = 从上个星期一开始。
talk-throne-2-reply-3 = 大约十个。
talk-throne-3-reply-1 = 因为天气很冷。
