### Replies that do not answer what was asked in story/talks.ftl. They are shown among those that do, so match their style.

talk-thorn-den-1-reply-1 = Eu moro na cidade.
talk-thorn-den-1-reply-3 = Não, não é o meu cachorro.
talk-thorn-den-2-reply-2 = Eu tenho vinte anos.
talk-thorn-den-2-reply-3 = Eu tenho dois irmãos.
talk-thorn-den-3-reply-1 = Custa cinco moedas.

talk-tollkeep-1-reply-1 = Estou muito bem.
talk-tollkeep-1-reply-2 = Eu venho da cidade.
talk-tollkeep-2-reply-2 = Às seis horas.
talk-tollkeep-2-reply-3 = O azul, por favor.
talk-tollkeep-3-reply-2 = Debaixo da mesa.

talk-hushed-crypt-1-reply-1 = A pé.
talk-hushed-crypt-1-reply-3 = Com a minha irmã.
talk-hushed-crypt-2-reply-1 = Sim, gosto de peixe.
talk-hushed-crypt-2-reply-2 = Não, não está chovendo.
talk-hushed-crypt-3-reply-2 = Eu me levanto cedo.
talk-hushed-crypt-3-reply-3 = Nasci no inverno.

talk-throne-1-reply-2 = Sim, é muito caro.
talk-throne-1-reply-3 = Não, eu não sei nadar.
talk-throne-2-reply-1 = Desde segunda-feira passada.
talk-throne-2-reply-3 = Mais ou menos dez.
talk-throne-3-reply-1 = Porque está frio.
