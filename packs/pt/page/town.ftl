### A fork in the trail, and a town's people.

quest-boons = A seu favor

talk-open = Conversar com { $person }
talk-progress = Pergunta { $number } de { $count }
talk-reward = Por conversar até o fim:
talk-choose = O que você responde?
talk-missed = Não responde à pergunta
talk-choosing-is-enough = Esta conversa não tem frases em { $language }, então basta escolher a resposta.
talk-say = Agora escreva ou diga isso em { $language }.
talk-show = Ver como se diz
talk-free = Olhar e tentar de novo não custa nada.
talk-other-reply = Escolher outra resposta
talk-understood = Sua resposta ficou clara para { $person }.
talk-not-understood = Isso não corresponde a nenhum jeito de dizer que o jogo conhece. O mais parecido aparece aqui.
talk-again = Tentar de novo
talk-next = Continuar

town-smith = Ferreiro
town-smith-rank = Feito { $done } de { $count } vezes
town-pay = Pagar { $price }
town-pay-label = { $pay }: { $what }
town-pedlar = Palavras roubadas
town-pedlar-about = Um vendedor ambulante vende palavras roubadas. Cada palavra comprada fica livre. Ela não ajuda na luta, mas a Cidade vai se lembrar.
town-pedlar-freed = Libertadas: { $done } de { $count }
