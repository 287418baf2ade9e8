### Replies that do not answer what was asked in story/talks.ftl. They are shown among those that do, so match their style.

talk-thorn-den-1-reply-1 = Vivo en la ciudad.
talk-thorn-den-1-reply-3 = No, no es mi perro.
talk-thorn-den-2-reply-2 = Tengo veinte años.
talk-thorn-den-2-reply-3 = Tengo dos hermanos.
talk-thorn-den-3-reply-1 = Cuesta cinco monedas.

talk-tollkeep-1-reply-1 = Estoy muy bien.
talk-tollkeep-1-reply-2 = Vengo de la ciudad.
talk-tollkeep-2-reply-2 = A las seis.
talk-tollkeep-2-reply-3 = El azul, por favor.
talk-tollkeep-3-reply-2 = Debajo de la mesa.

talk-hushed-crypt-1-reply-1 = A pie.
talk-hushed-crypt-1-reply-3 = Con mi hermana.
talk-hushed-crypt-2-reply-1 = Sí, me gusta el pescado.
talk-hushed-crypt-2-reply-2 = No, no está lloviendo.
talk-hushed-crypt-3-reply-2 = Me levanto temprano.
talk-hushed-crypt-3-reply-3 = Nací en invierno.

talk-throne-1-reply-2 = Sí, es muy caro.
talk-throne-1-reply-3 = No, no sé nadar.
talk-throne-2-reply-1 = Desde el lunes pasado.
talk-throne-2-reply-3 = Unos diez.
talk-throne-3-reply-1 = Porque hace frío.
