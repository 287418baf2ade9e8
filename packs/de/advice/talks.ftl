### Replies that do not answer what was asked in story/talks.ftl. They are shown among those that do, so match their style.

talk-thorn-den-1-reply-1 = Ich wohne in der Stadt.
talk-thorn-den-1-reply-3 = Nein, das ist nicht mein Hund.
talk-thorn-den-2-reply-2 = Ich bin zwanzig Jahre alt.
talk-thorn-den-2-reply-3 = Ich habe zwei Brüder.
talk-thorn-den-3-reply-1 = Das kostet fünf Münzen.

talk-tollkeep-1-reply-1 = Mir geht es sehr gut.
talk-tollkeep-1-reply-2 = Ich komme aus der Stadt.
talk-tollkeep-2-reply-2 = Um sechs Uhr.
talk-tollkeep-2-reply-3 = Das blaue, bitte.
talk-tollkeep-3-reply-2 = Unter dem Tisch.

talk-hushed-crypt-1-reply-1 = Zu Fuß.
talk-hushed-crypt-1-reply-3 = Mit meiner Schwester.
talk-hushed-crypt-2-reply-1 = Ja, ich mag Fisch.
talk-hushed-crypt-2-reply-2 = Nein, es regnet nicht.
talk-hushed-crypt-3-reply-2 = Ich stehe früh auf.
talk-hushed-crypt-3-reply-3 = Ich bin im Winter geboren.

talk-throne-1-reply-2 = Ja, das ist sehr teuer.
talk-throne-1-reply-3 = Nein, ich kann nicht schwimmen.
talk-throne-2-reply-1 = Seit letztem Montag.
talk-throne-2-reply-3 = Ungefähr zehn Stück.
talk-throne-3-reply-1 = Weil es kalt ist.
