### A fork in the trail, and a town's people.

quest-boons = A tu favor

talk-open = Hablar con { $person }
talk-progress = Pregunta { $number } de { $count }
talk-reward = Por hablar hasta el final:
talk-choose = ¿Qué respondes?
talk-missed = No responde a la pregunta
talk-choosing-is-enough = Esta conversación no tiene frases en { $language }, así que basta con elegir tu respuesta.
talk-say = Ahora escríbelo o dilo en { $language }.
talk-show = Enséñame cómo
talk-free = Mirar y volver a intentarlo es gratis.
talk-other-reply = Elegir otra respuesta
talk-understood = { $person } te entiende.
talk-not-understood = Eso no coincide con ninguna forma de decirlo que el juego conozca. Aquí tienes la más parecida.
talk-again = Reintentar
talk-next = Seguir

town-smith = Herrero
town-smith-rank = Mejoras: { $done } de { $count }
town-pay = Pagar { $price }
town-pay-label = { $pay }: { $what }
town-pedlar = Palabras robadas
town-pedlar-about = Un vendedor ambulante ofrece palabras robadas. Si compras una, la liberas. No te ayudará en las peleas, pero la Ciudad lo recordará.
town-pedlar-freed = Liberadas: { $done } de { $count }
