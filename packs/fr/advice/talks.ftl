### Replies that do not answer what was asked in story/talks.ftl. They are shown among those that do, so match their style.

talk-thorn-den-1-reply-1 = J'habite en ville.
talk-thorn-den-1-reply-3 = Non, ce n'est pas mon chien.
talk-thorn-den-2-reply-2 = J'ai vingt ans.
talk-thorn-den-2-reply-3 = J'ai deux frères.
talk-thorn-den-3-reply-1 = Ça coûte cinq pièces.

talk-tollkeep-1-reply-1 = Je vais très bien.
talk-tollkeep-1-reply-2 = Je viens de la ville.
talk-tollkeep-2-reply-2 = À six heures.
talk-tollkeep-2-reply-3 = Le bleu, s'il vous plaît.
talk-tollkeep-3-reply-2 = Sous la table.

talk-hushed-crypt-1-reply-1 = À pied.
talk-hushed-crypt-1-reply-3 = Avec ma sœur.
talk-hushed-crypt-2-reply-1 = Oui, j'aime le poisson.
talk-hushed-crypt-2-reply-2 = Non, il ne pleut pas.
talk-hushed-crypt-3-reply-2 = Je me lève tôt.
talk-hushed-crypt-3-reply-3 = Mon anniversaire est en hiver.

talk-throne-1-reply-2 = Oui, c'est très cher.
talk-throne-1-reply-3 = Non, je ne sais pas nager.
talk-throne-2-reply-1 = Depuis lundi dernier.
talk-throne-2-reply-3 = Une dizaine.
talk-throne-3-reply-1 = Parce qu'il fait froid.
