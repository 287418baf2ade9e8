### Replies that do not answer what was asked in story/talks.ftl. They are shown among those that do, so match their style.

talk-thorn-den-1-reply-1 = I live in the city.
talk-thorn-den-1-reply-3 = No, it is not my dog.
talk-thorn-den-2-reply-2 = I am twenty years old.
talk-thorn-den-2-reply-3 = I have two brothers.
talk-thorn-den-3-reply-1 = It costs five coins.

talk-tollkeep-1-reply-1 = I am very well.
talk-tollkeep-1-reply-2 = I come from the city.
talk-tollkeep-2-reply-2 = At six o'clock.
talk-tollkeep-2-reply-3 = The blue one, please.
talk-tollkeep-3-reply-2 = Under the table.

talk-hushed-crypt-1-reply-1 = On foot.
talk-hushed-crypt-1-reply-3 = With my sister.
talk-hushed-crypt-2-reply-1 = Yes, I like fish.
talk-hushed-crypt-2-reply-2 = No, it is not raining.
talk-hushed-crypt-3-reply-2 = I get up early.
talk-hushed-crypt-3-reply-3 = I was born in winter.

talk-throne-1-reply-2 = Yes, it is very expensive.
talk-throne-1-reply-3 = No, I cannot swim.
talk-throne-2-reply-1 = Since last Monday.
talk-throne-2-reply-3 = About ten of them.
talk-throne-3-reply-1 = Because it is cold.
